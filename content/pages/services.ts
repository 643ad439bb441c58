import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "services",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "IT, Security and Low-Voltage Services",
    description:
      "Managed IT, cybersecurity, cameras, access control, workflow automation, cabling and audio visual for Florida agencies, schools and businesses.",
    keywords: [
      "IT services Florida",
      "security systems integrator",
      "low voltage contractor",
      "government IT services",
    ],
    scene: "building-cutaway",
  },

  hero: {
    eyebrow: "Services",
    title: "Your network, and the systems that run on it.",
    lead: "The servers, the door readers, the cameras and the council microphones now share one network. We pull its cable, install what plugs into it and keep intruders off it.",
  },

  sections: [
    {
      id: "services",
      type: "service-rows",
      hidden: false,
      prefers: "paper",
      eyebrow: "What we do",
      title: "Our services, on one contract or separately",
      intro: "Each page shows a sample of the paperwork behind it, so you can judge the work before you call.",
    },
    {
      id: "together",
      type: "work-order",
      hidden: false,
      prefers: "white",
      eyebrow: "Combined projects",
      title: "Securing one entrance takes five trades",
      intro:
        "Bought separately, that is five site visits and five firms each waiting on another. We put the work on one drawing and one schedule, and a single engineer signs the acceptance sheet.",
      example: {
        title: "Work order: secure the annex staff entrance",
        note: "A fictional job, in the order we would do it.",
        steps: [
          {
            title: "Cabling",
            description:
              "Pull a data run for the camera and a composite cable for the lock and reader. Firestop the corridor wall, then test and label both.",
          },
          {
            title: "Managed IT",
            description:
              "Check that the switch has power to spare. Put the camera and door controller on the security VLAN and add them to overnight monitoring.",
          },
          {
            title: "Access control",
            description:
              "Install the strike, reader and door contact. Load the staff schedule, and confirm that the door opens from inside with the power off.",
          },
          {
            title: "Cameras",
            description:
              "Aim at face height and set the exposure for the afternoon sun. Link the view to the reader, so each badge has a picture.",
          },
          {
            title: "Cybersecurity",
            description:
              "Replace the factory passwords and update the firmware. Scan from the guest Wi-Fi to prove that neither device can be reached.",
          },
        ],
      },
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "You do not need to know which service to ask for",
      text: "Describe the symptom, or the scope you are about to put out to bid. An engineer will tell you which trades it involves and in what order.",
      actions: [
        { label: "Schedule a Consultation", href: "/contact", opens: "meeting-times" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
