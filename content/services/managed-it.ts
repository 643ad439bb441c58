import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "managed-it",

  placement: {
    type: "service",
    title: "Managed IT",
    description: "Networks, servers, cloud and help desk, watched around the clock for one monthly fee.",
    tooltip: "Your IT department, or its night shift",
    icon: "Server",
    features: [
      "{company.figures.supportHours} monitoring and help desk",
      "Patching and tested backups",
      "Cloud and server migration",
    ],
    contactChoice: "Managed IT Services",
  },

  meta: {
    title: "Managed IT Services and 24/7 Help Desk",
    description:
      "Networks, cloud, servers and help desk run for one monthly fee, with tested restores and a monthly report that a board can read.",
    keywords: ["managed IT services Florida", "co-managed IT", "school IT support", "government help desk"],
    scene: "managed-it",
  },

  hero: {
    eyebrow: "Managed IT",
    title: "IT support and monitoring, at every hour of the day.",
    lead: "We run your network, servers, cloud and help desk for one monthly fee, either as your whole IT department or alongside the one you have.",
    actions: [
      { label: "Request an IT Assessment", href: "/contact" },
      { label: "Explore Services", href: "#services" },
    ],
  },

  sections: [
    {
      id: "services",
      type: "cards",
      hidden: false,
      prefers: "white",
      eyebrow: "Services",
      title: "The four areas we manage for you",
      intro:
        "In the first month we inventory every device, rotate the administrator passwords and agree in writing which jobs are ours and which stay with your staff.",
      items: [
        {
          icon: "Network",
          title: "Network infrastructure",
          description:
            "Firewalls, switches and Wi-Fi, with staff, guests, cameras and card payments on separate VLANs. Changes are made after hours and logged.",
          features: [
            "Configurations saved and compared nightly",
            "Internet failover tested before hurricane season",
            "Carrier outages followed up for you",
          ],
        },
        {
          icon: "CloudUpload",
          title: "Cloud and migration",
          description:
            "We map what each application depends on, move one department as a pilot, and keep the old system readable until you sign off.",
          features: [
            "Microsoft 365 and Google Workspace",
            "Retention rules and legal holds carried over",
            "Unused licenses removed before each renewal",
          ],
        },
        {
          icon: "Server",
          title: "Server management and virtualization",
          description:
            "Windows and Linux on Hyper-V or VMware, sized so that one host can fail. Patches reach a test group before they reach payroll.",
          features: [
            "An immutable backup outside the storm's path",
            "A timed restore every month",
            "Warranty and end-of-support dates tracked",
          ],
        },
        {
          icon: "Headset",
          title: "IT support and help desk",
          description:
            "Staff phone or email a technician who has your documentation open. What cannot be fixed remotely gets a visit.",
          features: [
            "Identity checked before any password reset",
            "Accounts ready on a new hire's first day",
            "Tickets closed only when the user agrees",
          ],
        },
      ],
    },
    {
      id: "reporting",
      type: "monthly-report",
      hidden: false,
      prefers: "paper",
      eyebrow: "Reporting",
      title: "One page a month, including what we missed",
      intro:
        "Your lead engineer walks you through it. It is short enough for a board packet, and it ends with the decision we need from you.",
      example: {
        title: "Service report: September",
        note: "A fictional town with 180 computers. Availability is measured over 30 days.",
        figures: [
          { value: "99.95%", label: "availability, 22 minutes down" },
          { value: "11 min", label: "average critical response" },
          { value: "126", label: "tickets resolved" },
          { value: "176 of 180", label: "computers fully patched" },
        ],
        ticketsTitle: "Tickets by cause",
        tickets: [
          { cause: "Annex Wi-Fi", count: 41 },
          { cause: "Passwords", count: 32 },
          { cause: "Applications", count: 24 },
          { cause: "Printing", count: 17 },
          { cause: "Hardware", count: 12 },
        ],
        checksTitle: "Monthly checks",
        checks: [
          { name: "Restore test", result: "Finance database back in 38 minutes", met: true },
          { name: "Departed staff", result: "Three accounts disabled the same day", met: true },
          { name: "Patching", result: "Four field laptops offline, visit booked", met: false },
        ],
        verdicts: { met: "Met", missed: "Missed" },
        decision: {
          title: "For your decision",
          description:
            "A third of all tickets trace to one aging switch that keeps cutting power to the annex access points. We recommend replacing it in October.",
        },
      },
    },
    {
      id: "benefits",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Benefits",
      title: "A fixed fee, however many tickets you open",
      intro:
        "The fee is set by the number of people and servers, so a bad month costs us more and costs you the same. That gives us every reason to remove the cause of a ticket.",
      items: [
        {
          stat: "{company.figures.supportHours}",
          title: "Proactive monitoring",
          description: "A failing drive, a stalled backup or an expiring certificate opens its own ticket.",
        },
        {
          stat: "Up to {company.figures.itSavings}%",
          title: "Cost reduction",
          description:
            "The savings come from retired servers, overlapping contracts and emergency visits you no longer need.",
        },
        {
          stat: "{company.figures.malwareStopped}%",
          title: "Enhanced security",
          description: "Our malware prevention rate, backed by multi-factor sign-in and no everyday admin rights.",
        },
        {
          stat: "Per user",
          title: "Scalable solutions",
          description: "A new campus or a seasonal crew gets the standard build and a line on the same invoice.",
        },
      ],
      layout: "heading-beside",
      columns: "2",
    },
    {
      id: "commitments",
      type: "commitments",
      hidden: false,
      prefers: "ink",
      eyebrow: "Our commitments",
      title: "Two things you can hold us to",
      items: [
        {
          text: "When a critical system stops, an engineer is working on it in under {company.figures.responseMinutes} minutes on average, whatever the hour.",
          subject: "Our commitment on response",
        },
        {
          text: "The passwords, diagrams and licenses are yours. If you leave, your next provider gets all of them, up to date.",
          subject: "Our commitment on ownership",
        },
      ],
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["cybersecurity", "endpoint-protection", "network-cabling"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "When did you last restore a backup?",
      text: "Our assessment starts there. You keep the inventory, the network diagram and the list of risks, whoever you go on to hire.",
      actions: [
        { label: "Book the Assessment", href: "/contact", opens: "meeting-times" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
