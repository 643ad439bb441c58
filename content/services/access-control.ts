import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "access-control",

  placement: {
    type: "service",
    anchor: "camera-security",
    title: "Access Control",
    description: "Decide who opens which door and when, and take a lost badge out of service in seconds.",
    tooltip: "Badges, readers and lockdown",
    icon: "DoorClosed",
    features: ["Card, mobile and biometric readers", "Schedules, zones and lockdown", "Door events linked to video"],
    contactChoice: "Access Control Systems",
  },

  meta: {
    title: "Access Control Systems: Card, Mobile and Biometric",
    description:
      "Door access for Florida agencies, schools and businesses: encrypted credentials, schedules by role, lockdown and a record of every opening.",
    keywords: ["access control Florida", "card reader installation", "mobile credentials", "school lockdown system"],
    scene: "access-control",
  },

  hero: {
    eyebrow: "Access control",
    title: "Control who opens each door, and when.",
    lead: "We install the locks, readers and controllers, and write the rules for who goes where. Cancel a lost badge from your desk and it stops working in seconds.",
    actions: [
      { label: "Request a Door Survey", href: "/contact" },
      { label: "View Capability Statement", href: "/capability" },
    ],
  },

  sections: [
    {
      id: "figures",
      type: "figures",
      hidden: false,
      prefers: "ink",
      items: [
        { value: "99.9%", label: "door system uptime" },
        { value: "40%", label: "lower cost than managing keys" },
        { value: "100%", label: "of badge reads logged" },
        { value: "Unlimited", label: "cardholders and schedules" },
      ],
    },
    {
      id: "rules",
      type: "door-matrix",
      hidden: false,
      prefers: "white",
      eyebrow: "Permissions",
      title: "Access is set by job role",
      intro:
        "Rights belong to roles, so a transfer swaps one set of doors for another and nobody collects access over a career. Department heads sign this matrix before we program anything, and review it each quarter.",
      features: [
        "Every door lets people out without a credential",
        "Fire alarm release is tested with your fire marshal",
        "Each square is tried with a real badge at handover",
      ],
      example: {
        title: "Who opens which door: city hall",
        note: "Fictional roles. Custodians reach the server room only with an escort.",
        corner: "Role",
        doors: ["Staff entry", "Records", "Cash office", "Servers", "Dock"],
        roles: [
          { name: "Clerk", permissions: ["scheduled", "scheduled", "none", "none", "none"] },
          { name: "Finance", permissions: ["scheduled", "scheduled", "pin", "none", "none"] },
          { name: "IT", permissions: ["always", "none", "none", "pin", "scheduled"] },
          { name: "Facilities", permissions: ["always", "none", "none", "none", "always"] },
          { name: "Custodian", permissions: ["scheduled", "none", "none", "none", "scheduled"] },
        ],
        legend: { always: "Always", scheduled: "On shift", pin: "Badge + PIN", none: "Never" },
      },
    },
    {
      id: "solutions",
      type: "cards",
      hidden: false,
      prefers: "paper",
      eyebrow: "Solutions",
      title: "Cards, biometrics or phones, chosen door by door",
      intro:
        "Controllers keep their own copy of the rules and their own battery, so doors go on working when the network or the power does not.",
      items: [
        {
          icon: "IdCard",
          title: "Card and fob",
          description:
            "Old proximity cards are easy to copy. We issue encrypted smart cards and install readers that accept both until the last old card is collected.",
          features: [
            "DESFire or Seos credentials",
            "OSDP wiring with encryption turned on",
            "Photo badges printed on site",
          ],
        },
        {
          icon: "FingerprintPattern",
          title: "Biometric",
          description:
            "A second factor for the few rooms where a borrowed badge would be serious: evidence, pharmacy and servers. For adult staff only.",
          features: [
            "Fingerprint or iris readers",
            "Templates stored on the holder's card",
            "A PIN for those who opt out",
          ],
        },
        {
          icon: "SmartphoneNfc",
          title: "Mobile",
          description:
            "People lend a card far more readily than a phone. Send a pass to a contractor tonight and let it expire when the job ends.",
          features: ["NFC and Bluetooth", "Phone unlock required at chosen doors", "Issued and revoked remotely"],
        },
        {
          icon: "LayoutDashboard",
          title: "Integrated platform",
          description:
            "Doors, video, intercoms and alarms share one map. When HR records a departure, the badge stops along with the email account.",
          features: ["Directory synchronization", "Video with every forced-door alarm", "Lockdown from one button"],
        },
      ],
      rule: {
        title: "No biometrics for students",
        text: "Since 2014, Fla. Stat. 1002.222 has barred Florida public schools from collecting biometric information on students, their parents or their siblings. Students get cards.",
        source: {
          label: "Fla. Stat. 1002.222 (2025), Florida Senate",
          href: "https://www.flsenate.gov/Laws/Statutes/2025/1002.222",
        },
      },
    },
    {
      id: "levels",
      type: "security-levels",
      hidden: false,
      prefers: "ink",
      eyebrow: "Security levels",
      title: "Begin at the outside doors and work inward",
      intro:
        "All three levels use the same controllers and cards. Moving up adds doors and rules, and replaces nothing. Each dot is a reader.",
      items: [
        {
          drawing: "perimeter",
          title: "Basic",
          description: "One building with one boundary, such as a clinic or a branch library.",
          features: ["Readers on exterior doors", "Opening hours and holidays", "Propped-door alerts"],
        },
        {
          drawing: "zones",
          title: "Multi-zone",
          description: "Public, staff and restricted space under one roof, as in a school or city hall.",
          features: ["Interior zones by role", "Visitor vestibule with intercom", "Lockdown by wing"],
        },
        {
          drawing: "sites",
          title: "Enterprise",
          description: "A county or district with many sites and one badge for all of them.",
          features: ["An administrator for each site", "Anti-passback and two-person rules", "A standby server"],
        },
      ],
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["camera-surveillance", "network-cabling", "workflow-automation"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Start with a survey of your doors and keys",
      text: "Walk the building with us. You get a door-by-door schedule of frames, hardware and cost, which you can phase across budget years.",
      actions: [
        { label: "Schedule a Walkthrough", href: "/contact", opens: "meeting-times" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
