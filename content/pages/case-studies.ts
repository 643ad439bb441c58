import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "case-studies",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Case Studies",
    description:
      "How a Florida charter school network moved its campuses onto one network, one security console and one help desk without closing a classroom.",
    keywords: ["IT case study", "charter school network", "school security project", "managed IT results"],
    scene: "school-network",
  },

  hero: {
    eyebrow: "Case studies",
    title: "What we found, what we built and what changed.",
    lead: "We leave clients' names out, because details of their networks and cameras could help an attacker.",
  },

  sections: [
    {
      id: "figures",
      type: "figures",
      hidden: false,
      prefers: "ink",
      items: [
        { value: "50+", label: "projects completed" },
        { value: "99.7%", label: "uptime" },
        { value: "85%", label: "incident reduction" },
        { value: "100%", label: "compliance" },
      ],
    },
    {
      id: "charter-school-network",
      type: "case",
      hidden: false,
      prefers: "white",
      eyebrow: "Featured case study",
      category: "Education",
      title: "A Florida charter school network, run as one campus",
      client: "A Florida charter school network",
      tags: ["Managed IT", "Wireless", "Cameras", "Access Control"],
      subheading: "The challenge",
      body: "The organization had grown one school at a time, and each campus had bought whatever its opening budget allowed. No two were wired alike, and none had a drawing.\n\nWireless gave out when a whole grade tested at once. Reviewing an incident meant driving to the campus that held the recorder. A teacher with a dead connection had to guess which contractor to call, and the central office learned of outages from parents.\n\nThe schools set one condition: whatever we did, no class would be canceled for it.",
    },
    {
      id: "solutions",
      type: "steps",
      hidden: false,
      prefers: "paper",
      eyebrow: "The solution",
      title: "One design, installed a campus at a time",
      items: [
        {
          title: "Trace what was there",
          description: "We opened every closet, tested every run and kept the cable that passed.",
        },
        {
          title: "Build the new network beside the old",
          description:
            "Switches and access points went in after dismissal. Each campus moved over on a weekend, with the old equipment still in the rack as a fallback.",
        },
        {
          title: "Join the cameras and doors",
          description:
            "Both moved to their own segment and a single console, where each principal sees only their school.",
        },
        {
          title: "Give everyone one number",
          description: "Our help desk took over support and monitoring on the Monday after each cutover.",
        },
      ],
      layout: "text-left",
      scene: "education",
    },
    {
      id: "results",
      type: "table",
      hidden: false,
      prefers: "white",
      eyebrow: "The results",
      title: "One network and one help desk for every campus",
      intro:
        "Every campus now runs the same monitored design, and no classroom closed to get there. The next school to open starts from a drawing and a parts list.",
      table: {
        caption: "The same five situations before and after the project",
        columns: ["When", "Before", "After"],
        rows: [
          ["A switch fails", "The office waits for someone to complain", "Monitoring opens the ticket"],
          ["A whole grade tests online", "Classes take turns on the Wi-Fi", "Everyone starts together"],
          ["A principal needs video", "Someone drives to the recorder", "It is found and exported from a desk"],
          ["An employee leaves", "Keys are collected campus by campus", "One change closes every door"],
          ["A teacher needs help", "A different number at each school", "One help desk that knows the room"],
        ],
      },
    },
    {
      id: "more",
      type: "case-studies",
      hidden: false,
      prefers: "paper",
      eyebrow: "More case studies",
      title: "Other work, from the first visit to the handover",
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Do your sites each run different systems?",
      text: "We start as we did here, by surveying each site's wiring closets and testing its cable.",
      actions: [
        { label: "Discuss Your Project", href: "/contact" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
