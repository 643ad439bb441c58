import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "network-cabling",

  placement: {
    type: "service",
    title: "Network Cabling",
    description: "Copper, fiber and Wi-Fi, with every run labeled, tested and drawn on your floor plan.",
    tooltip: "Copper, fiber, Wi-Fi and low voltage",
    icon: "Cable",
    features: ["Structured copper and fiber", "Surveyed wireless coverage", "Test results for every drop"],
  },

  meta: {
    title: "Network Cabling and Wireless Installation",
    description:
      "Structured copper, fiber, Wi-Fi and low-voltage wiring for Florida buildings, handed over with a test result for every link and as-built drawings.",
    keywords: ["structured cabling Florida", "fiber optic installation", "wireless site survey", "low voltage wiring"],
    scene: "network-cabling",
  },

  hero: {
    eyebrow: "Network cabling and wireless installation",
    title: "Copper, fiber and Wi-Fi, with every link tested.",
    lead: "Cable stays in a building longer than the equipment it connects. We support it properly, label both ends and draw it on the plan, so any technician can service it years from now.",
    actions: [
      { label: "Request a Cabling Quote", href: "/contact" },
      { label: "View All Services", href: "/services" },
    ],
  },

  sections: [
    {
      id: "services",
      type: "cable-types",
      hidden: false,
      prefers: "paper",
      eyebrow: "Services",
      title: "From the internet service entrance to every outlet",
      intro:
        "In occupied buildings we work evenings and school breaks. The old network stays live until the new one has passed, and the room is usable every morning.",
      items: [
        {
          drawing: "copper",
          title: "Structured cabling",
          description:
            "Solid copper Category 6 to desks and 6A to access points, in bundles small enough to shed the heat of Power over Ethernet.",
          features: ["Plenum jacket where required", "Service loops at both ends", "Abandoned cable removed"],
        },
        {
          drawing: "fiber",
          title: "Fiber backbone",
          description:
            "Between closets, and always between buildings. All-dielectric fiber gives Florida lightning no path from one switch to the next.",
          features: ["Single-mode and multimode", "Fusion-spliced terminations", "Loss tests and OTDR traces"],
        },
        {
          drawing: "wireless",
          title: "Wireless installation",
          description:
            "We measure what your block walls absorb, and place access points for a room with every seat taken. A second survey proves the result.",
          features: ["Heat maps before and after", "Channel and power plan", "Roaming checked on foot"],
        },
        {
          drawing: "conduit",
          title: "Low voltage and pathways",
          description:
            "Racks, tray and conduit, with the wiring for cameras, doors and paging pulled on the same visit as the data.",
          features: ["Racks bonded to ground", "Spare capacity and pull strings", "Closet power and heat checked"],
        },
      ],
      rule: {
        title: "For schools using E-Rate",
        text: "Category Two covers internal connections, at a discount of 20% to 85%. We itemize eligible work separately.",
        source: {
          label: "47 CFR 54.505, as reported by the Idaho Commission for Libraries",
          href: "https://libraries.idaho.gov/technology-services/e-rate/discount-rate/",
        },
      },
    },
    {
      id: "testing",
      type: "test-sheet",
      hidden: false,
      prefers: "ink",
      eyebrow: "Certification",
      title: "Every cable is tested against the standard",
      intro:
        "A badly terminated jack will connect, then drop frames under load. We sweep every link with a calibrated certifier. Anything that fails, or only just passes, is redone at our cost.",
      example: {
        title: "Closet 2: rack and test sheet",
        note: "Fictional Category 6A permanent link readings. Margin is the worst gap between measured near-end crosstalk (NEXT) and the limit. A14 failed because its pairs were untwisted too far at the jack.",
        rackAlt: "Front view of a 12-unit rack, with port 14 of panel A highlighted.",
        rack: [
          { name: "Fiber", units: 1, face: "fiber" },
          { name: "Panel A", units: 1, face: "ports", markedPort: 14 },
          { name: "Switch", units: 1, face: "switch" },
          { name: "Panel B", units: 1, face: "ports" },
          { name: "Manager", units: 1, face: "plain" },
          { name: "Spare", units: 4, face: "empty" },
          { name: "Power", units: 1, face: "plain" },
          { name: "UPS", units: 2, face: "plain" },
        ],
        plot: {
          title: "2-A14 retest: NEXT loss",
          alt: "The measured trace stays above the limit line at every frequency.",
          measured: "Measured",
          limit: "Limit",
          axis: ["1 MHz", "500 MHz"],
        },
        columns: ["Link", "Length", "Margin", "Result"],
        links: [
          { id: "2-A12", feet: 118, marginDb: 6.4 },
          { id: "2-A13", feet: 164, marginDb: 5.1 },
          { id: "2-A14", feet: 171, marginDb: -1.8 },
          { id: "2-A14 retest", feet: 171, marginDb: 5.6, marked: true },
        ],
        verdicts: { pass: "Pass", fail: "Fail" },
      },
    },
    {
      id: "quality",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Quality",
      title: "Check these before you pay our invoice",
      intro:
        "Pick any outlet on the final walk. We will find its port, its test and its place on the drawing while you watch.",
      items: [
        {
          icon: "BadgeCheck",
          title: "Every link certified",
          description:
            "You get results against ANSI/TIA-568 in the tester's own file format as well as PDF, with its calibration date.",
        },
        {
          icon: "Tag",
          title: "One name at both ends",
          description: "Printed labels give closet, panel and port. The faceplate, the cable and the switch all agree.",
        },
        {
          icon: "Flame",
          title: "Neat above the ceiling",
          description:
            "Cable hangs from its own supports, clear of sprinkler pipe. Each rated wall we cross is firestopped and photographed.",
        },
        {
          icon: "Map",
          title: "Drawings that match",
          description: "Editable as-builts show the routes we really took, and a printed copy hangs in each closet.",
        },
      ],
      layout: "heading-beside",
      columns: "1",
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["managed-it", "camera-surveillance", "audio-visual"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Building or renovating? Get a cabling quote early",
      text: "Drawings or a rough count of outlets get us started. We look above the ceiling, then quote by the drop, with lifts, permits and night work included.",
      actions: [
        { label: "Schedule a Site Visit", href: "/contact", opens: "meeting-times" },
        { label: "View All Services", href: "/services" },
      ],
    },
  ],
} satisfies PageDocument;
