import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "security-operations-center",

  placement: {
    type: "service",
    title: "Security Operations Center",
    description: "Analysts who read your alerts at 3 AM and act on the ones that are real.",
    tooltip: "Detection and response, day and night",
    icon: "Radar",
    features: [
      "{company.figures.supportHours} monitoring",
      "Critical response under {company.figures.responseMinutes} minutes on average",
      "Logs gathered in one place",
      "Containment you approve in advance",
      "A written timeline of each incident",
    ],
    contactChoice: "Security Operations Center",
  },

  meta: {
    title: "{company.figures.supportHours} Security Operations Center (SOC)",
    description:
      "Analysts watch your sign-ins, devices and firewalls at all hours, respond to critical incidents in under {company.figures.responseMinutes} minutes on average and write up every one.",
    keywords: ["security operations center Florida", "managed SOC", "managed detection and response", "SIEM"],
    scene: "security-operations-center",
  },

  hero: {
    eyebrow: "Security operations center",
    title: "Analysts monitor your systems, day and night.",
    lead: "Our analysts watch your sign-ins, devices and firewalls all year. When an alert is real, they contain it as far as you have authorized, then wake you.",
    actions: [
      { label: "Start SOC Services", href: "/contact" },
      { label: "Explore Services", href: "#services" },
    ],
  },

  sections: [
    {
      id: "night",
      type: "incident-timeline",
      hidden: false,
      prefers: "white",
      eyebrow: "One night",
      title: "A stolen password, shut off in eleven minutes",
      intro:
        "No malware was involved, so antivirus stayed quiet. The VPN and server logs, read together, gave it away. Every incident ends with a record like this one.",
      example: {
        title: "Incident timeline: Sunday morning",
        note: "The incident is fictional. From alert to containment took eight minutes.",
        actors: { intruder: "Intruder", analyst: "Our analyst", client: "Your team" },
        events: [
          {
            time: "2:07 AM",
            actor: "intruder",
            title: "Signs in",
            description: "Joins the VPN as a clerk, from 203.0.113.58.",
          },
          {
            time: "2:10 AM",
            actor: "intruder",
            title: "Trips an alert",
            description: "Tries the same account on 31 servers.",
          },
          {
            time: "2:13 AM",
            actor: "analyst",
            title: "Confirms it",
            description: "The device is unknown. The clerk's laptop is off.",
          },
          {
            time: "2:18 AM",
            actor: "analyst",
            title: "Contains it",
            description: "Disables the account and cuts the session.",
            turningPoint: true,
          },
          {
            time: "2:21 AM",
            actor: "client",
            title: "Takes our call",
            description: "Agrees to require a second factor on the VPN.",
          },
          {
            time: "7:30 AM",
            actor: "client",
            title: "Reads the report",
            description: "The logs show that no files were opened.",
          },
        ],
      },
    },
    {
      id: "services",
      type: "rows",
      hidden: false,
      prefers: "paper",
      eyebrow: "Services",
      title: "What the service includes",
      items: [
        {
          icon: "Activity",
          title: "Continuous monitoring",
          description:
            "Identity, mail, device and firewall events meet in one console, where a person reviews what the rules flag.",
          features: [
            "Microsoft 365 and Google Workspace",
            "Servers, laptops and VPNs",
            "An alarm when a log goes silent",
          ],
        },
        {
          icon: "Binoculars",
          title: "Threat hunting",
          description:
            "When a new technique is published, we search your past logs for it and write a rule for next time.",
          features: [
            "Rules mapped to MITRE ATT&CK",
            "Checks for rogue remote-access tools",
            "Hidden mail-forwarding rules",
          ],
        },
        {
          icon: "Siren",
          title: "Incident response",
          description:
            "You decide in advance what we may shut off. A clerk's laptop, yes. The dispatch server, only after a call.",
          features: [
            "Device isolation and account lockout",
            "Evidence preserved before cleanup",
            "A safe order for restoring systems",
          ],
        },
        {
          icon: "Database",
          title: "Log management",
          description: "Logs are copied off your network as they are written, where an intruder cannot erase them.",
          features: [
            "Retention set to your schedule",
            "Searches for audits and investigations",
            "Full export if you leave",
          ],
        },
      ],
    },
    {
      id: "advantages",
      type: "points",
      hidden: false,
      prefers: "ink",
      eyebrow: "Advantages",
      title: "Round-the-clock coverage without new hires",
      intro:
        "A week has 168 hours. Keeping one chair filled takes more than four full-time people, before anyone takes a vacation.",
      items: [
        {
          stat: "{company.figures.supportHours}",
          title: "Always staffed",
          description: "Including winter break, long weekends and the days a hurricane closes your offices.",
        },
        {
          stat: "<{company.figures.responseMinutes} min",
          title: "Critical response",
          description: "Our average, from a critical alert to an analyst acting on it.",
        },
        {
          stat: "0 servers",
          title: "To buy or patch",
          description: "We host the log platform, tune its rules and keep its connectors working.",
        },
        {
          stat: "1 contact",
          title: "Per incident",
          description: "One analyst briefs you, your insurer and your attorney from the same notes.",
        },
      ],
      columns: "4",
    },
    {
      id: "flow",
      type: "steps",
      hidden: false,
      prefers: "paper",
      eyebrow: "How it works",
      title: "How we handle an alert",
      items: [
        { title: "Collect", description: "Events arrive encrypted and are set to one clock." },
        { title: "Correlate", description: "Rules tie them to a user, a device and what is normal for both." },
        { title: "Investigate", description: "An analyst confirms the threat, or records why it is harmless." },
        { title: "Contain", description: "We cut off access, then work down your call list until someone answers." },
        { title: "Review", description: "The cause gets a fix, and a noisy rule gets tuned." },
      ],
    },
    {
      id: "why-us",
      type: "deadline-clocks",
      hidden: false,
      prefers: "white",
      eyebrow: "Why choose us",
      title: "We help you meet Florida's reporting deadlines",
      intro:
        "For a county or city, the deadline runs from discovery, whatever the hour. We keep the contacts for the state Cybersecurity Operations Center, the Department of Law Enforcement and your sheriff in the playbook, and draft the report while the response is underway. You review it and send it.",
      deadlines: [
        { hours: 12, label: "for a county or city to report ransomware" },
        { hours: 48, label: "to report other incidents of severity 3 to 5" },
      ],
      source: {
        label: "Fla. Stat. 282.3185 (2024), Florida Senate",
        href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
      },
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["endpoint-protection", "penetration-testing", "managed-it"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Who gets your alerts tonight?",
      text: "If the answer is an inbox, start by connecting your sign-in and firewall logs. The other systems can follow one at a time.",
      actions: [
        { label: "Plan Your Monitoring", href: "/contact" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
