import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "endpoint-protection",

  placement: {
    type: "service",
    title: "Endpoint Protection",
    description: "Every laptop, server and phone encrypted, monitored and one click from isolation.",
    tooltip: "Defense that travels with the device",
    icon: "LaptopMinimalCheck",
    features: [
      "Next-generation antivirus",
      "Endpoint detection and response",
      "Disk encryption with key escrow",
      "Mobile device management",
      "Remote isolation and wipe",
    ],
    contactChoice: "Endpoint Protection",
  },

  meta: {
    title: "Endpoint Protection: Antivirus, EDR and Device Management",
    description:
      "Next-generation antivirus, endpoint detection and response, disk encryption and mobile device management, piloted on your own software and run for you.",
    keywords: ["endpoint protection Florida", "managed EDR", "next-generation antivirus", "mobile device management"],
    scene: "endpoint-protection",
  },

  hero: {
    eyebrow: "Endpoint protection",
    title: "Protect laptops and phones wherever they are used.",
    lead: "Your office firewall cannot protect a device at home, on a job site or in a patrol car. We put the defense on the device itself, where it keeps working on any network or none.",
    actions: [
      { label: "Protect Your Devices", href: "/contact" },
      { label: "View Solutions", href: "#solutions" },
    ],
  },

  sections: [
    {
      id: "threats",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Threats",
      title: "Four threats to laptops, servers and phones",
      items: [
        {
          icon: "FileLock",
          title: "Ransomware",
          description:
            "It deletes local restore points, then rewrites files by the thousand. Either act gets the process stopped.",
        },
        {
          icon: "SquareTerminal",
          title: "Fileless attacks",
          description: "They borrow PowerShell and leave nothing on disk to scan. We inspect each script as it runs.",
        },
        {
          icon: "KeyRound",
          title: "Credential theft",
          description:
            "Stealers copy passwords and session cookies. We block untrusted programs from reading where those are kept.",
        },
        {
          icon: "TabletSmartphone",
          title: "Loss and theft",
          description:
            "A tablet vanishes from a work truck. It was encrypted, and our wipe command runs when it next connects.",
        },
      ],
      columns: "4",
    },
    {
      id: "behavior",
      type: "process-tree",
      hidden: false,
      prefers: "ink",
      eyebrow: "Detection",
      title: "How we catch attacks that use trusted programs",
      intro:
        "Outlook, Excel and PowerShell all carry Microsoft's signature, so a file scan passes them. But an invoice has no reason to open a hidden command line, and that command line has no reason to erase restore points.\n\nThe agent records which process started which. That lets it stop the chain, and lets our analyst trace it back to the message that began it.",
      example: {
        title: "Process tree: finance-07.example.com",
        note: "The laptop and the detection are fictional.",
        chain: [
          { name: "outlook.exe", activity: "Opens an attachment", verdict: "Normal" },
          { name: "excel.exe", activity: "Runs a macro in invoice.xlsm", verdict: "Normal" },
          { name: "powershell.exe", activity: "Hidden, calls 198.51.100.23", verdict: "Suspicious" },
          { name: "vssadmin.exe", activity: "Tries to delete restore points", verdict: "Blocked" },
        ],
        verdicts: { Normal: "Normal", Suspicious: "Suspicious", Blocked: "Blocked" },
        outcomes: ["Processes ended", "Laptop isolated", "No files encrypted"],
      },
    },
    {
      id: "solutions",
      type: "cards",
      hidden: false,
      prefers: "white",
      eyebrow: "Solutions",
      title: "Four kinds of protection, managed for you",
      intro:
        "We match the layers to the device: Windows, macOS and Linux take an agent, while phones, tablets and Chromebooks are managed by policy. Licenses, tuning and updates are our job.",
      items: [
        {
          icon: "ShieldCheck",
          title: "Next-generation antivirus",
          description: "Judges a file by how it is built and what it does, so a new variant needs no signature.",
          features: ["Works offline", "Tamper protection", "USB storage rules"],
        },
        {
          icon: "Activity",
          title: "Endpoint detection and response",
          description: "Keeps a searchable history of processes, logins and connections for every machine.",
          features: ["Network isolation", "Fleet-wide search", "Remote evidence capture"],
        },
        {
          icon: "LockKeyhole",
          title: "Device encryption management",
          description: "Enforces BitLocker and FileVault, and proves a missing laptop was encrypted that day.",
          features: ["Recovery keys in escrow", "Keys rotated after use", "Alerts if suspended"],
        },
        {
          icon: "Smartphone",
          title: "Mobile device management",
          description: "Sets up issued devices out of the box. On personal phones, we manage only the work apps.",
          features: ["Passcode and update rules", "Approved app catalog", "Remote lock and wipe"],
        },
      ],
      layout: "heading-beside",
    },
    {
      id: "benefits",
      type: "points",
      hidden: false,
      prefers: "paper",
      eyebrow: "Benefits",
      title: "Fewer infections, and faster containment",
      items: [
        {
          stat: "{company.figures.malwareStopped}%",
          title: "Advanced protection",
          description:
            "Our malware prevention rate. Detection and response exist for the remainder, since no product stops everything.",
        },
        {
          stat: "One list",
          title: "Complete visibility",
          description:
            "We reconcile agents against your directory each month, so the laptop in a drawer shows up as missing.",
        },
        {
          stat: "Seconds",
          title: "Automated response",
          description:
            "An infected device cuts itself off from its neighbors and keeps a single channel open to our engineers.",
        },
      ],
    },
    {
      id: "rollout",
      type: "rollout",
      hidden: false,
      prefers: "white",
      eyebrow: "Implementation",
      title: "Your old antivirus stays until ours is proven",
      intro: "A typical schedule for a few hundred devices. For a school, we time the deployment to fall in a break.",
      week: "Week",
      weeks: "Weeks",
      items: [
        {
          title: "Inventory",
          description: "List every device, and the software it cannot work without.",
          firstWeek: 1,
          lastWeek: 1,
        },
        {
          title: "Pilot",
          description: "Watch a few machines from each department, blocking nothing.",
          firstWeek: 2,
          lastWeek: 3,
        },
        {
          title: "Deploy",
          description: "Install in waves, with workstations first and servers last.",
          firstWeek: 3,
          lastWeek: 5,
        },
        {
          title: "Enforce",
          description: "Turn on blocking, escrow the keys and remove the old product.",
          firstWeek: 4,
          lastWeek: 6,
        },
        {
          title: "Hand over",
          description: "Isolate a test laptop together and sign off the coverage report.",
          firstWeek: 6,
          lastWeek: 6,
        },
      ],
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["security-operations-center", "vulnerability-management", "managed-it"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Switch before your antivirus renews",
      text: "With the renewal date and a rough device count, we can time the changeover so that you pay for as little overlap as possible.",
      actions: [
        { label: "Plan a Pilot", href: "/contact" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
