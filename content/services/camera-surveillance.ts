import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "camera-surveillance",

  placement: {
    type: "service",
    anchor: "camera-security",
    title: "Camera Surveillance",
    description: "Coverage planned entrance by entrance, with footage you can find when it is asked for.",
    tooltip: "Cameras, recording and retention",
    icon: "Cctv",
    features: [
      "Field-of-view plan for every camera",
      "Storage sized to your retention rules",
      "Search, export and health alerts",
    ],
    contactChoice: "Camera Security Surveillance",
  },

  meta: {
    title: "Camera Surveillance Design and Installation",
    description:
      "Security cameras planned by field of view and pixel density, with storage sized to your retention schedule and every view checked after dark.",
    keywords: ["security camera installation Florida", "video surveillance", "school cameras", "Section 889 cameras"],
    scene: "camera-surveillance",
  },

  hero: {
    eyebrow: "Camera surveillance",
    title: "Video clear enough to use, kept as long as you need it.",
    lead: "We agree on what each camera must show, then choose the lens, mounting height and storage to capture it by day and at night.",
    actions: [
      { label: "Request a Site Survey", href: "/contact" },
      { label: "View Camera Systems", href: "#systems" },
    ],
  },

  sections: [
    {
      id: "design",
      type: "camera-plan",
      hidden: false,
      prefers: "paper",
      eyebrow: "Design",
      title: "You approve every view before we drill",
      intro:
        "A wide lens spreads its pixels thin. We work out pixels per foot at the spot that matters, then check each view after dark with a person standing there. The stills go in your handover file.",
      example: {
        title: "Coverage plan: permit office",
        note: "A fictional building, recorded continuously at assumed average bit rates. Your records schedule sets the real retention period.",
        alt: "Floor plan with six fields of view. The front door camera is highlighted. Offices, the meeting room and restrooms have no cameras.",
        rooms: [
          { name: "Offices", x: 0, y: 0, width: 28, depth: 14 },
          { name: "Records", x: 28, y: 0, width: 26, depth: 14 },
          { name: "Staff", x: 54, y: 0, width: 22, depth: 14 },
          { name: "", x: 0, y: 14, width: 76, depth: 7 },
          { name: "Meeting", x: 0, y: 21, width: 22, depth: 18 },
          { name: "Lobby", x: 22, y: 21, width: 36, depth: 18 },
          { name: "Restrooms", x: 58, y: 21, width: 18, depth: 18 },
        ],
        parking: { name: "Parking", x: 0, y: 39, width: 76, depth: 17 },
        cameras: [
          {
            view: "Front door",
            area: { name: "Lobby", x: 22, y: 21, width: 36, depth: 18 },
            x: 38,
            y: 24,
            aim: 90,
            lensDegrees: 40,
            targetFeet: 15,
            pixelsAcross: 1920,
            megabits: 2,
          },
          {
            view: "Cashier",
            area: { name: "Lobby", x: 22, y: 21, width: 36, depth: 18 },
            x: 55.5,
            y: 36.5,
            aim: 240,
            lensDegrees: 60,
            targetFeet: 14,
            pixelsAcross: 2560,
            megabits: 3,
          },
          {
            view: "Corridor",
            area: { name: "", x: 0, y: 14, width: 76, depth: 7 },
            x: 3,
            y: 17.5,
            aim: 0,
            lensDegrees: 30,
            targetFeet: 45,
            pixelsAcross: 1920,
            megabits: 2,
          },
          {
            view: "Rear door",
            area: { name: "", x: 0, y: 14, width: 76, depth: 7 },
            x: 58,
            y: 17.5,
            aim: 0,
            lensDegrees: 40,
            targetFeet: 18,
            pixelsAcross: 1920,
            megabits: 2,
          },
          {
            view: "Records",
            area: { name: "Records", x: 28, y: 0, width: 26, depth: 14 },
            x: 51.5,
            y: 2.5,
            aim: 135,
            lensDegrees: 70,
            targetFeet: 13,
            pixelsAcross: 2560,
            megabits: 3,
          },
          {
            view: "Parking",
            area: { name: "Parking", x: 0, y: 39, width: 76, depth: 17 },
            x: 3,
            y: 42,
            aim: 28,
            lensDegrees: 60,
            targetFeet: 55,
            pixelsAcross: 3840,
            megabits: 8,
          },
        ],
        columns: ["Camera", "Range", "Pixels/ft", "Mb/s"],
        retentionDays: 30,
        headroomPercent: 20,
        storage: { stream: "All cameras", day: "Each day", retained: "days kept", installed: "headroom added" },
      },
    },
    {
      id: "systems",
      type: "cards",
      hidden: false,
      prefers: "ink",
      eyebrow: "Systems",
      title: "Equipment you can mix and replace",
      intro:
        "Cameras sit on their own network with unique passwords, unreachable from the internet. We specify ONVIF models, so you can change recorders later without changing cameras.",
      items: [
        {
          icon: "Cctv",
          title: "Indoor IP cameras",
          description: "Domes mounted low enough to see under a cap, and set for the glare of a glass entrance.",
          features: ["Wide dynamic range", "Privacy masks", "Microphones off by default"],
        },
        {
          icon: "CarFront",
          title: "Perimeter cameras",
          description:
            "Multisensor units watch the lot. Plates get their own camera, with a fast shutter and infrared.",
          features: ["Salt-air housings", "Surge protection", "Fiber to poles"],
        },
        {
          icon: "HardDrive",
          title: "Video storage",
          description: "On site or in the cloud, with cards in the cameras to fill the gap after a network outage.",
          features: ["Redundant drives", "Holds on incident clips", "Offline-camera alerts"],
        },
        {
          icon: "ScanSearch",
          title: "Search and analytics",
          description:
            "Filter a weekend down to the people and vehicles that crossed one line. A person reviews each alert.",
          features: ["Redacted exports", "A log of every viewing", "Access by role"],
        },
      ],
      columns: "4",
      rule: {
        title: "Paying with a federal grant?",
        text: "Since August 2020, those funds have been off limits for security equipment covered by Section 889, including Hikvision and Dahua. We name the actual manufacturer of every camera we quote.",
        source: {
          label: "2 CFR 200.216, Code of Federal Regulations",
          href: "https://www.ecfr.gov/current/title-2/subtitle-A/chapter-II/part-200/subpart-C/section-200.216",
        },
      },
    },
    {
      id: "applications",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Applications",
      title: "What cameras need to show at six kinds of site",
      items: [
        {
          icon: "Store",
          title: "Retail",
          description: "Was that refund real? Register transactions are matched to the view above the drawer.",
        },
        {
          icon: "BuildingComplex",
          title: "Office",
          description: "Who followed the badge holder in? Each door event opens the clip that goes with it.",
        },
        {
          icon: "Factory",
          title: "Manufacturing",
          description: "Did the pallet leave damaged? Dock cameras are exposed for a dark trailer and a bright yard.",
        },
        {
          icon: "Hospital",
          title: "Healthcare",
          description: "Who entered the medication room? We cover its door, and mask charts and screens.",
        },
        {
          icon: "School",
          title: "Education",
          description:
            "What happened in the stairwell? Exports blur other students, and we never run face recognition at a school.",
        },
        {
          icon: "Bus",
          title: "Transportation",
          description: "When did the bus reach the stop? Onboard video carries GPS time and uploads at the depot.",
        },
      ],
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["access-control", "network-cabling", "managed-it"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Send a floor plan for a coverage review",
      text: "Even on a fire exit map, we can mark what your current cameras see, what they miss and which of them are worth keeping.",
      actions: [
        { label: "Get a Coverage Plan", href: "/contact" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
