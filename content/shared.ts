import type { Documents } from "~/site/schemas";

export default {
  mainServices: [
    "managed-it",
    "cybersecurity",
    "camera-surveillance",
    "access-control",
    "workflow-automation",
    "network-cabling",
    "audio-visual",
  ],

  securityServices: [
    "penetration-testing",
    "vulnerability-management",
    "security-operations-center",
    "compliance-risk-management",
    "security-awareness-training",
    "endpoint-protection",
  ],

  industries: [
    {
      id: "government",
      title: "Government",
      description: "Federal, state and local agencies",
      icon: "Landmark",
      scene: "government",
      features: [
        "Incident reports filed inside Florida's deadlines",
        "Records kept ready for public requests",
        "Paperwork your purchasing office can use",
      ],
    },
    {
      id: "education",
      title: "Education",
      description: "Charter, public and private schools",
      icon: "School",
      scene: "education",
      features: [
        "Wi-Fi that holds up on testing day",
        "Cameras and doors on one lockdown plan",
        "Installations timed to the school calendar",
      ],
    },
    {
      id: "commercial",
      title: "Commercial",
      description: "Offices, clinics, plants and stores",
      icon: "BuildingComplex",
      scene: "commercial",
      features: [
        "One standard across every location",
        "Evidence for insurers and auditors",
        "Backups that outlast a hurricane",
      ],
    },
  ],

  purpose: [
    {
      title: "Mission",
      description:
        "To keep the permit counter open, the lesson running and the payroll on time, by building reliable systems and maintaining them.",
    },
    {
      title: "Vision",
      description:
        "A Florida where the smallest town hall and the newest charter school are as hard to break into as a bank.",
    },
  ],

  closing: {
    title: "Tell us what you run. We will tell you what we would fix first.",
    text: "The first conversation is with an engineer, and you leave it with next steps in writing.",
    actions: [
      { label: "Schedule a Consultation", href: "/contact", opens: "meeting-times" },
      { label: "Contact Our Team", href: "/contact" },
    ],
  },
} satisfies Documents["shared"];
