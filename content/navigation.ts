import type { Documents } from "~/site/schemas";

export default {
  header: [
    { label: "Home", href: "/" },
    { label: "Services", href: "/services", menu: "services" },
    { label: "Industries", href: "/industries", menu: "industries" },
    { label: "Government", href: "/government" },
    { label: "Capability", href: "/capability" },
    { label: "Blog", href: "/blog" },
    { label: "Contact", href: "/contact" },
  ],

  headerButton: { label: "Get Started", href: "/contact" },

  drawerButton: { label: "Schedule a Consultation", href: "/contact", opens: "meeting-times" },

  helpLinks: [
    { label: "How to buy", href: "/how-to-buy" },
    { label: "Under attack? Start here", href: "/incident" },
  ],

  footerColumns: [
    {
      title: "Services",
      links: [
        { label: "Managed IT", href: "/services#managed-it" },
        { label: "Cybersecurity", href: "/services#cybersecurity" },
        { label: "Camera Security", href: "/services#camera-security", service: "camera-surveillance" },
        { label: "Access Control", href: "/services#camera-security", service: "access-control" },
        { label: "Workflow Automation", href: "/services#workflow-automation" },
      ],
    },
    {
      title: "Industries",
      links: [
        { label: "Government", href: "/industries#government" },
        { label: "Education", href: "/industries#education" },
        { label: "Commercial", href: "/industries#commercial" },
        { label: "Non-Profit", href: "/industries#non-profit" },
      ],
    },
    {
      title: "Company",
      links: [
        { label: "About", href: "/about" },
        { label: "Case Studies", href: "/case-studies" },
        { label: "Blog", href: "/blog" },
        { label: "Pentest Quote", href: "/penetration-testing-quote" },
        { label: "How to Buy", href: "/how-to-buy" },
        { label: "Incident Help", href: "/incident" },
      ],
    },
  ],

  footerContactTitle: "Contact",

  footerNotices: [
    { label: "Capability Statement", href: "/capability" },
    { label: "Privacy Policy", href: "/privacy" },
    { label: "Terms of Service", href: "/terms" },
    { label: "Accessibility", href: "/accessibility" },
  ],
} satisfies Documents["navigation"];
