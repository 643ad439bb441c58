import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "workflow-automation",

  placement: {
    type: "service",
    title: "Workflow Automation",
    description: "Forms, approvals and records that move by themselves and leave an audit trail.",
    tooltip: "Approvals without the paper chase",
    icon: "Workflow",
    features: ["Online forms and approval routing", "Links between the systems you own", "A record of every decision"],
    contactChoice: "Workflow Automation",
  },

  meta: {
    title: "Workflow Automation for Forms, Approvals and Records",
    description:
      "Purchase requests, onboarding, invoices and records requests routed automatically through the systems you own, with a record of every decision.",
    keywords: ["workflow automation Florida", "approval routing", "government forms", "document management"],
    scene: "workflow-automation",
  },

  hero: {
    eyebrow: "Workflow automation",
    title: "Move forms and approvals online, and cut the wait.",
    lead: "We follow one real request from desk to desk, time each wait, and rebuild the route so that people make the decisions and software passes the request along.",
    actions: [
      { label: "Map Your First Process", href: "/contact" },
      { label: "View Capability Statement", href: "/capability" },
    ],
  },

  sections: [
    {
      id: "comparison",
      type: "purchase-request",
      hidden: false,
      prefers: "white",
      eyebrow: "Before and after",
      title: "The same two signatures, eight days sooner",
      intro:
        "Your purchasing policy stays as it is. The time comes out of the interoffice mail, the balance looked up by hand and the second round of typing.",
      example: {
        title: "Purchase request: a replacement pump",
        note: "A fictional request. Bars show elapsed working hours on one scale, at eight hours a day.",
        hoursPerDay: 8,
        days: "working days",
        instant: "Automatic",
        before: {
          name: "On paper",
          steps: [
            { action: "Form printed and sent by courier", hours: 8 },
            { action: "Supervisor signs after site work", hours: 24 },
            { action: "Finance looks up the balance", hours: 16 },
            { action: "Director signs the weekly folder", hours: 24 },
            { action: "Clerk retypes it as an order", hours: 8 },
          ],
        },
        after: {
          name: "Automated",
          steps: [
            { action: "Form sent with the quote attached", hours: 1 },
            { action: "Supervisor approves from a phone", hours: 6 },
            { action: "Ledger confirms the funds", hours: 0 },
            { action: "Director approves next day", hours: 9 },
            { action: "Order issued and filed", hours: 0 },
          ],
        },
      },
    },
    {
      id: "results",
      type: "points",
      hidden: false,
      prefers: "ink",
      eyebrow: "Results",
      title: "Measured against your own starting point",
      intro: "We record time, cost and errors before building, and again after a quarter in use.",
      items: [
        { stat: "80%", title: "Less processing time", description: "From submission to the final decision." },
        { stat: "60%", title: "Lower handling cost", description: "In staff hours, printing and storage." },
        { stat: "95%", title: "Fewer entry errors", description: "Because each value is typed once." },
        { stat: "Unlimited", title: "Room to grow", description: "We never charge by the request." },
      ],
      columns: "4",
    },
    {
      id: "solutions",
      type: "cards",
      hidden: false,
      prefers: "paper",
      eyebrow: "Solutions",
      title: "Built in software you already license",
      intro:
        "That often means Microsoft 365 or Google Workspace. Workflows run under service accounts in your tenant, so they survive anyone's retirement. You receive the process map, the test cases and a lesson in changing the rules yourself.",
      items: [
        {
          icon: "FileInput",
          title: "Forms and capture",
          description:
            "Forms check account codes as they are typed. Scans are read by machine, and doubtful fields go to a person.",
        },
        {
          icon: "GitFork",
          title: "Approval routing",
          description:
            "Routes follow your dollar thresholds. A delegate steps in during leave, and nobody can approve their own request.",
        },
        {
          icon: "Blocks",
          title: "System integration",
          description:
            "We connect finance, HR and permitting by API or file. A failed transfer retries without creating a second order.",
        },
        {
          icon: "Gauge",
          title: "Tracking and audit",
          description:
            "Requesters see whose turn it is. Auditors export who approved what, when, and which version they saw.",
        },
      ],
      layout: "heading-beside",
    },
    {
      id: "uses",
      type: "uses",
      hidden: false,
      prefers: "white",
      eyebrow: "Use cases",
      title: "Which process to automate first",
      intro: "A good candidate happens every week, follows written rules and crosses at least two departments.",
      items: [
        {
          title: "Document management",
          description: "Each record takes its retention date when it is filed.",
          processes: ["Agenda packets", "Contract renewals", "Public records requests"],
        },
        {
          title: "Customer service",
          description: "Residents and parents get a number and a status without calling.",
          processes: ["Permit intake", "Repair requests", "Enrollment forms"],
        },
        {
          title: "HR operations",
          description: "One signed offer orders the account, the laptop and the badge.",
          processes: ["Onboarding", "Leave requests", "Departure checklists"],
        },
        {
          title: "Financial processes",
          description: "Only invoices that differ from the order reach a clerk.",
          processes: ["Invoice matching", "Expense reports", "Grant reimbursements"],
        },
      ],
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["managed-it", "compliance-risk-management", "access-control"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Start with your slowest paper form",
      text: "A blank copy and a few finished ones show its route, and whether it needs software or simply one less signature.",
      actions: [
        { label: "Book a Mapping Session", href: "/contact", opens: "meeting-times" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
