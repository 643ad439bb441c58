import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "incident",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Cyber Incident Help: The First Hour",
    description:
      "Ransomware or an intruder? Call {company.phone}, then follow the first hour's steps and check Florida's reporting deadlines. Prints on one sheet.",
    keywords: ["ransomware help Florida", "cyber incident response", "ransomware checklist", "12-hour report"],
    scene: "ransomware",
  },

  hero: {
    eyebrow: "Incident help",
    title: "Under attack? Pick up the phone.",
    lead: "Use a cell phone. An intruder may be reading your email.",
  },

  sections: [
    {
      id: "phone",
      type: "call-now",
      hidden: false,
      label: "Call",
      alternative: { label: "Send an Urgent Message", href: "/contact?urgent=1" },
      hours: "Clients reach support at any hour. Office hours are {company.businessHours}.",
      blanks: ["Discovered (date and time)", "IT lead's cell", "Attorney's phone", "Insurer's claims line"],
    },
    {
      id: "first-hour",
      type: "steps",
      hidden: false,
      prefers: "white",
      eyebrow: "The first hour",
      title: "Stop the spread, and keep the evidence",
      intro: "These steps are written for ransomware. Have one person start on them while another makes the call.",
      items: [
        {
          title: "Isolate what is affected",
          description: "Find the systems that were hit. Pull their network cables and turn off their Wi-Fi.",
        },
        {
          title: "Power down only as a last resort",
          description: "Switch off only what you cannot disconnect. Shutting down erases the evidence in memory.",
        },
        {
          title: "Rank what to restore",
          description: "List what must come back first, such as dispatch, phones or payroll.",
        },
        {
          title: "Write down what you know",
          description: "Note who saw what, and when. The shortest deadlines run from the time of discovery.",
        },
        {
          title: "Bring in the people who can help",
          description: "Phone your IT lead, your top official, your attorney and your insurer.",
        },
        {
          title: "Copy before you wipe",
          description: "Have a disk image and a memory capture taken from a few affected devices.",
        },
        {
          title: "Consult federal law enforcement",
          description: "Ask whether a decryptor exists. Researchers have broken some kinds of ransomware.",
        },
      ],
      source: {
        label: "Adapted from the CISA and MS-ISAC Ransomware Response Checklist",
        href: "https://cisa.gov/ransomware-response-checklist",
      },
      layout: "heading-beside",
    },
    {
      id: "deadlines",
      type: "deadlines",
      hidden: false,
      prefers: "paper",
      eyebrow: "Florida's reporting clock",
      title: "Find the deadlines that are yours",
      bindsLabel: "Applies to",
      items: [
        {
          limit: "12 hours",
          title: "Ransomware",
          binds: "Counties and municipalities",
          rule: "Counted from discovery. Report to the state Cybersecurity Operations Center, the Department of Law Enforcement's Cybercrime Office and your sheriff.",
          law: "Fla. Stat. 282.3185",
          source: {
            label: "Fla. Stat. 282.3185 (2024), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
          },
        },
        {
          limit: "48 hours",
          title: "Other serious incidents",
          binds: "Counties and municipalities",
          rule: "Counted from discovery, for an incident of severity level 3 to 5. Report to the same three offices.",
          law: "Fla. Stat. 282.3185",
          source: {
            label: "Fla. Stat. 282.3185 (2024), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
          },
        },
        {
          limit: "10 days",
          title: "A breach at a vendor",
          binds: "Vendors that hold a client's personal data",
          rule: "Counted from determining the breach. Tell the client whose data it is.",
          law: "Fla. Stat. 501.171",
          source: {
            label: "Fla. Stat. 501.171, Florida Legislature",
            href: "https://www.leg.state.fl.us/statutes/index.cfm?App_mode=Display_Statute&URL=0500-0599/0501/Sections/0501.171.html",
          },
        },
        {
          limit: "30 days",
          title: "A breach of personal data",
          binds: "Businesses and government bodies",
          rule: "Counted from determining the breach. Notify the people affected, and the Department of Legal Affairs if 500 or more are Floridians.",
          law: "Fla. Stat. 501.171",
          source: {
            label: "Fla. Stat. 501.171, Florida Legislature",
            href: "https://www.leg.state.fl.us/statutes/index.cfm?App_mode=Display_Statute&URL=0500-0599/0501/Sections/0501.171.html",
          },
        },
      ],
      note: "State agencies also have 12 hours to report ransomware. This is a summary, not legal advice: ask your attorney which duties apply, including federal rules and the terms of your insurance and contracts.",
    },
    {
      id: "report",
      type: "text",
      hidden: false,
      prefers: "white",
      eyebrow: "State agencies, counties and cities",
      title: "What goes in the report",
      source: {
        label: "HB 7055, 2022, as reported by the Hunton privacy blog",
        href: "https://www.huntonprivacyblog.com/2022/07/26/florida-enacts-law-prohibiting-state-agencies-from-paying-cyber-ransoms/",
      },
      features: [
        "A summary of what happened",
        "The date and location of the last backup",
        "The kinds of data affected",
        "The estimated cost",
        "The details of any ransom demand",
      ],
      rule: {
        title: "Who may not pay a ransom",
        text: "Fla. Stat. 282.3186 forbids a state agency, county or municipality to pay or otherwise meet the demand.",
        source: {
          label: "Fla. Stat. 282.3186 (2024), Florida Senate",
          href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3186",
        },
      },
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Nothing wrong today? Print this page.",
      text: "It fits on one sheet, with lines for your own emergency numbers. Keep it by the rack, where ransomware cannot lock it.",
      actions: [{ label: "Plan a Rehearsal", href: "/contact" }],
    },
  ],
} satisfies PageDocument;
