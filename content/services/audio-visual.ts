import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "audio-visual",

  placement: {
    type: "service",
    title: "Audio Visual",
    description: "Council chambers and classrooms where everyone is heard, in the room and online.",
    tooltip: "Chambers, classrooms and streaming",
    icon: "Presentation",
    features: ["Microphones, displays and control", "Meeting streaming and captions", "Assistive listening"],
  },

  meta: {
    title: "Audio Visual Installation for Municipalities and Schools",
    description:
      "Sound, displays, captioned streaming and simple controls for Florida council chambers, classrooms and emergency operations centers.",
    keywords: ["council chamber AV", "classroom audio visual Florida", "meeting streaming", "assistive listening"],
    scene: "audio-visual",
  },

  hero: {
    eyebrow: "Audio visual installation",
    title: "Sound, video and streaming for chambers and classrooms.",
    lead: "We build rooms for municipalities and schools that a clerk or a substitute teacher can start with one button, with no technician in the building.",
    actions: [
      { label: "Request a Room Assessment", href: "/contact" },
      { label: "View All Services", href: "/services" },
    ],
  },

  sections: [
    {
      id: "sectors",
      type: "scenes",
      hidden: false,
      prefers: "white",
      eyebrow: "Sectors",
      title: "For city halls, schools and emergency operations",
      items: [
        {
          scene: "government",
          title: "Municipal government",
          description:
            "Chambers with a request-to-speak queue, a public comment timer and votes on screen. We install between meeting dates, so none is canceled.",
        },
        {
          scene: "classroom",
          title: "Educational institutions",
          description:
            "The same controls in every classroom, and a teacher's microphone that yields to emergency paging. Cafeterias and gyms are tuned for speech.",
        },
        {
          scene: "security-operations-center",
          title: "Public safety",
          description:
            "Emergency operations centers where radar, dispatch and cameras share one wall, on power that holds while the generator starts.",
        },
      ],
    },
    {
      id: "routing",
      type: "signal-flow",
      hidden: false,
      prefers: "ink",
      eyebrow: "Signal flow",
      title: "How a speaker's voice reaches the room and the stream",
      intro:
        "A resident presses the microphone button. The processor opens that channel, lowers the loudspeaker overhead and calls the lectern camera. The stream gets its own mix, since people at home hear nothing of the room. A copy of this drawing stays in the rack.",
      rule: {
        title: "ADA deadlines for live captions",
        text: "The ADA Title II web rule requires WCAG 2.1 AA, which includes live captions, by April 26, 2027 for governments of 50,000 people or more. Smaller ones and special districts have until April 26, 2028.",
        source: {
          label: "US Department of Justice, 2026",
          href: "https://www.govinfo.gov/content/pkg/FR-2026-04-20/html/2026-07663.htm",
        },
      },
      example: {
        title: "Signal flow: council chamber",
        note: "A fictional chamber, simplified. The return feed to the remote guest is left out.",
        alt: "Microphones and a remote guest feed an audio processor, which drives room sound and cues the video switcher. Both feed an encoder that supplies the recording, the live stream and cable TV.",
        devices: [
          { name: "Microphones", detail: "dais, lectern", column: 0, row: 0 },
          { name: "Processor", detail: "mix, echo cancel", column: 0, row: 1 },
          { name: "Remote guest", detail: "video call", column: 1, row: 0 },
          { name: "Switcher", detail: "picks the shot", column: 2, row: 1 },
          { name: "Cameras", detail: "and slides", column: 2, row: 0 },
          { name: "Room sound", detail: "and hearing loop", column: 0, row: 2 },
          { name: "Encoder", detail: "adds captions", column: 1, row: 2 },
          { name: "Displays", detail: "dais, audience", column: 2, row: 2 },
          { name: "Recording", detail: "clerk's copy", column: 0, row: 3 },
          { name: "Cable TV", detail: "city channel", column: 2, row: 3 },
          { name: "Live stream", detail: "city website", column: 1, row: 3 },
        ],
        legend: { voice: "Resident's voice", audio: "Audio", video: "Video", control: "Camera cue" },
      },
    },
    {
      id: "solutions",
      type: "cards",
      hidden: false,
      prefers: "paper",
      eyebrow: "Solutions",
      title: "Clear sound first, then displays, streaming and controls",
      intro:
        "People sit through a poor picture and leave over poor audio. We measure echo and air-conditioning noise before choosing a microphone.",
      items: [
        {
          icon: "Mic",
          title: "Sound systems",
          description: "Automatic mixing and zoned speakers lift a quiet voice without feedback.",
          features: ["Dais microphones", "Assistive listening", "Acoustic treatment"],
        },
        {
          icon: "MonitorPlay",
          title: "Video displays",
          description: "Sized so that a budget spreadsheet can be read from the farthest seat.",
          features: ["Interactive panels", "Laser projection", "Video walls"],
        },
        {
          icon: "RadioTower",
          title: "Meeting streaming",
          description: "The local recording continues even if the internet drops mid-vote.",
          features: ["Live captions", "Agenda bookmarks", "Teams and Zoom rooms"],
        },
        {
          icon: "SlidersHorizontal",
          title: "Room control",
          description: "Buttons are named for the occasion: regular meeting, workshop, closed session.",
          features: ["One touch panel", "A clear on-air light", "Remote fault alerts"],
        },
      ],
      columns: "4",
    },
    {
      id: "quality",
      type: "steps",
      hidden: false,
      prefers: "white",
      eyebrow: "Quality",
      title: "Finished when your staff can run it",
      scene: "conference-room",
      items: [
        {
          title: "Measured from the seats",
          description: "We record speech intelligibility across the room and give you the readings.",
        },
        {
          title: "Rehearsed",
          description: "Your operator runs a mock session, including a pulled cable and a late caller.",
        },
        {
          title: "Supported on the first day",
          description: "Our engineer sits in on the first live meeting or the first morning of class.",
        },
        {
          title: "Yours to change",
          description: "Control source code, processor files and wiring drawings are handed over unlocked.",
        },
      ],
      layout: "text-right",
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["network-cabling", "managed-it", "camera-surveillance"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Send us the link to your last meeting",
      text: "A few minutes of the recording reveal a lot about the microphones, the room and the mix. You get an engineer's notes on what would fix them.",
      actions: [
        { label: "Talk to an AV Engineer", href: "/contact" },
        { label: "View All Services", href: "/services" },
      ],
    },
  ],
} satisfies PageDocument;
