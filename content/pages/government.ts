import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "government",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Government IT and Cybersecurity for Florida Agencies",
    description:
      "Help for Florida counties and cities with the 12-hour ransomware report, required training, NIST-aligned standards and public records, plus daily IT and security.",
    keywords: ["Florida local government cybersecurity", "282.3185", "municipal IT services", "county IT support"],
    scene: "government",
  },

  hero: {
    eyebrow: "Government solutions",
    title: "IT and security that meet Florida's rules for local government.",
    lead: "A county or city has 12 hours to report ransomware and may not pay the ransom. We build the defenses, backups and reporting procedures that let an agency comply.",
    actions: [
      { label: "Schedule a Consultation", href: "/contact", opens: "meeting-times" },
      { label: "View Capability Statement", href: "/capability" },
    ],
  },

  sections: [
    {
      id: "deadlines",
      type: "deadline-chart",
      hidden: false,
      prefers: "white",
      eyebrow: "Reporting deadlines",
      title: "Three deadlines, and the first can pass overnight",
      intro:
        "Find ransomware at 6 PM on Friday and the report is due at 6 AM on Saturday, long before anyone is back at a desk.",
      scale: "Drawn to scale. Each block is one day.",
      items: [
        {
          amount: 12,
          unit: "hours",
          title: "Report ransomware",
          law: "Fla. Stat. 282.3185",
          rule: "From discovery, a county or municipality has 12 hours to tell the state Cybersecurity Operations Center, the Department of Law Enforcement's Cybercrime Office and the sheriff.",
          ourPart:
            "One engineer contains the attack while another drafts the report from the logs, for your official to approve and send.",
          source: {
            label: "Fla. Stat. 282.3185 (2024), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
          },
        },
        {
          amount: 48,
          unit: "hours",
          title: "Report other serious incidents",
          law: "Fla. Stat. 282.3185",
          rule: "Any other incident of severity level 3, 4 or 5 goes to the same three offices within 48 hours of discovery.",
          ourPart: "We propose a severity level and write down why, so the decision to report or not is on the record.",
          source: {
            label: "Fla. Stat. 282.3185 (2024), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
          },
        },
        {
          amount: 30,
          unit: "days",
          title: "Notify the people affected",
          law: "Fla. Stat. 501.171",
          rule: "Notice is due within 30 days of determining a breach. The state must be told too when 500 or more Floridians are affected.",
          ourPart: "We establish which records were reached, so your attorney knows who needs a letter.",
          source: {
            label: "Fla. Stat. 501.171, Florida Legislature",
            href: "https://www.leg.state.fl.us/statutes/index.cfm?App_mode=Display_Statute&URL=0500-0599/0501/Sections/0501.171.html",
          },
        },
      ],
      dutyLabels: { rule: "The rule", ourPart: "Our part" },
    },
    {
      id: "offerings",
      type: "cards",
      hidden: false,
      prefers: "paper",
      eyebrow: "What we offer",
      title: "Four jobs an agency can hand us",
      intro: "Hire us as your IT department, or to cover the nights and specialties that your own staff cannot.",
      items: [
        {
          icon: "ShieldCheck",
          title: "Cybersecurity and Compliance",
          description: "Learn what a stolen password would reach, and show the commission what was fixed.",
          features: [
            "Internal and external penetration tests",
            "Monitoring through nights, weekends and holidays",
            "Incident plans rehearsed with the manager and attorney",
          ],
        },
        {
          icon: "Server",
          title: "Managed IT and Continuity",
          description:
            "Keep billing, permitting and payroll running, even when the building is under an evacuation order.",
          features: [
            "One help desk for every department",
            "A recovery site that staff have rehearsed using",
            "A replacement schedule for the capital plan",
          ],
        },
        {
          icon: "Cctv",
          title: "Facility Security",
          description: "Keep the lobby open to the public while restricting the evidence room and the water plant.",
          features: [
            "Badge access by department and shift",
            "Video that a records clerk can export",
            "Equipment checked against federal grant restrictions",
          ],
        },
        {
          icon: "Presentation",
          title: "Chambers and Infrastructure",
          description: "Make every motion audible and every annex as well connected as the main building.",
          features: [
            "Meeting audio, streaming and captions",
            "Fiber between buildings",
            "Public Wi-Fi kept apart from staff systems",
          ],
        },
      ],
    },
    {
      id: "duties",
      type: "duties",
      hidden: false,
      prefers: "ink",
      eyebrow: "Standing duties",
      title: "What Florida law requires before any incident",
      intro:
        "The middle of an incident is too late to start on these. Each takes a budget line, an owner and a record that it was done.",
      note: "This page summarizes the law and is not legal advice. Confirm the current text with your agency's attorney.",
      items: [
        {
          title: "Never pay a ransom",
          law: "Fla. Stat. 282.3186",
          rule: "State agencies, counties and municipalities may not pay or otherwise meet a ransom demand.",
          ourPart: "Backups that an administrator's password cannot erase, and a timed restore to prove them.",
          source: {
            label: "Fla. Stat. 282.3186 (2024), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3186",
          },
        },
        {
          title: "Train everyone with a login",
          law: "Fla. Stat. 282.3185",
          rule: "County and municipal staff with network access take cybersecurity training within 30 days of starting, then yearly.",
          ourPart: "Training assigned when the account is created, with a completion record for each employee.",
          source: {
            label: "Fla. Stat. 282.3185 (2024), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
          },
        },
        {
          title: "Adopt security standards",
          law: "Fla. Stat. 282.3185",
          rule: "Counties and cities adopt standards consistent with NIST practice. Cities of 25,000 or more were due by January 1, 2024, and smaller cities by January 1, 2025.",
          ourPart: "A gap assessment, standards drafted for adoption and a costed plan for meeting them.",
          source: {
            label: "Fla. Stat. 282.3185 (2024), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
          },
        },
        {
          title: "Keep records open",
          law: "Fla. Stat. 119.01(2)",
          rule: "Going electronic may not weaken public access to records, and a database contract may not hinder inspection or copying.",
          ourPart: "A trial export in a common format before you sign for any system that will hold records.",
          source: {
            label: "Fla. Stat. 119.01, Florida Legislature",
            href: "https://www.leg.state.fl.us/statutes/index.cfm?App_mode=Display_Statute&URL=0100-0199/0119/Sections/0119.01.html",
          },
        },
      ],
      dutyLabels: { rule: "The rule", ourPart: "Our part" },
    },
    {
      id: "capabilities",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Capabilities",
      title: "What your IT, legal and purchasing offices each get",
      items: [
        {
          title: "For the IT director",
          description: "Specialists for the projects your staff have no time for.",
          features: [
            "Network segmentation and zero trust design",
            "Multi-factor sign-in for CJIS systems",
            "Cloud migration, one department at a time",
            "Changes made through your approval process",
          ],
        },
        {
          title: "For the attorney and clerk",
          description: "Records that stand up to a request or an audit.",
          features: [
            "Controls mapped to the NIST framework",
            "Retention set by record type",
            "Findings delivered apart from the public summary",
            "Public records terms accepted in the contract",
          ],
        },
        {
          title: "For the purchasing office",
          description: "Responses that can be scored without a phone call.",
          features: [
            "RFP, RFQ and ITB responses in your format",
            "Labor, hardware and licenses priced by line",
            "Phases that fit the fiscal year",
            "Invoices that match the purchase order",
          ],
        },
      ],
      codes: true,
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Could your agency report ransomware within 12 hours?",
      text: "Talk it through with an engineer, or print the penetration test quote form for your purchasing file.",
      actions: [
        { label: "Contact Our Team", href: "/contact" },
        { label: "Download Quote Form", href: "/forms/penetration-testing-quote-request.html", opens: "new-tab" },
      ],
    },
  ],
} satisfies PageDocument;
