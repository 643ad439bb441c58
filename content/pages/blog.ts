import type { SpecialPages } from "~/site/schemas";

export default {
  address: "blog",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Blog: Field Notes on IT and Security",
    description:
      "Practical guides to cybersecurity, managed IT, access control and cameras for Florida's governments and schools, with sources and worked costs.",
    keywords: ["government cybersecurity blog", "school IT guides", "access control", "video surveillance", "Florida"],
    scene: "reading-room",
  },

  hero: {
    eyebrow: "Blog",
    title: "Field notes on IT and security",
    lead: "What to check, what to ask a vendor and how to figure the cost, from the teams who do the work. Every statistic shows its source.",
  },

  sections: [
    {
      id: "articles",
      type: "articles",
      hidden: false,
    },
    {
      id: "newsletter",
      type: "newsletter",
      hidden: false,
      eyebrow: "Monthly newsletter",
      title: "One email a month, worth forwarding",
      text: "New articles, changes in Florida's rules and one check to run on your own network. Every issue has a link to unsubscribe.",
    },
  ],

  categories: [
    { name: "Cybersecurity" },
    { name: "Managed IT" },
    { name: "Access Control" },
    { name: "Camera Surveillance" },
  ],

  words: {
    all: "All",
    featured: "Featured Article",
    latest: "Latest Articles",
    earlier: "Earlier Articles",
    readMore: "Read More",
    viewAll: "View All Articles",
  },

  articleActions: [
    { label: "Schedule Consultation", href: "/contact", opens: "meeting-times" },
    { label: "Read More Articles", href: "/blog" },
  ],

  postNotFound: {
    title: "Post not found",
    text: "There is no article at this address. The link may be mistyped, or the article may have been renamed.",
  },
} satisfies SpecialPages["page.blog"];
