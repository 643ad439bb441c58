import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "security-awareness-training",

  placement: {
    type: "service",
    title: "Security Awareness Training",
    description: "Short, regular practice that teaches staff to spot a lure and report it quickly.",
    tooltip: "Staff who spot and report phishing",
    icon: "GraduationCap",
    features: [
      "Phishing simulations",
      "Interactive workshops",
      "Lessons matched to each role",
      "Incident reporting drills",
      "Completion records for auditors",
    ],
    contactChoice: "Security Awareness Training",
  },

  meta: {
    title: "Security Awareness Training and Phishing Simulation",
    description:
      "Phishing simulations, workshops and role-based lessons for government, school and business staff, with the completion records that auditors ask for.",
    keywords: ["security awareness training Florida", "phishing simulation", "local government cybersecurity training"],
    scene: "security-awareness-training",
  },

  hero: {
    eyebrow: "Security awareness training",
    title: "Train staff to spot and report phishing.",
    lead: "A fraudulent email looks like ordinary work. We give your staff a few minutes of practice a month, on the scams aimed at their own jobs.",
    actions: [
      { label: "Start Training Program", href: "/contact" },
      { label: "View Programs", href: "#programs" },
    ],
  },

  sections: [
    {
      id: "figures",
      type: "figures",
      hidden: false,
      prefers: "ink",
      items: [
        { value: "95%", label: "of enrolled staff complete our training" },
        { value: "{company.figures.fewerAttacks}%", label: "fewer successful attacks on our clients" },
        { value: "60%", label: "more suspicious messages reported" },
      ],
    },
    {
      id: "lesson",
      type: "phishing-mail",
      hidden: false,
      prefers: "white",
      eyebrow: "A lesson",
      title: "Four warning signs in a convincing email",
      intro:
        "Anyone who falls for a simulation sees it again at once, marked up like this. It takes a minute, while they still remember why it looked right.",
      example: {
        title: "Simulated phish: school payroll office",
        note: "The message and its addresses are fictional.",
        subject: "Direct deposit change before Friday",
        headers: [
          { label: "From", line: ["Assistant Principal ", { clue: "1", text: "ap@freemail.example.com" }] },
          { label: "To", line: ["payroll@school.example.com"] },
        ],
        paragraphs: [
          ["Good morning,"],
          [
            "I switched banks over the weekend. Could you ",
            { clue: "2", text: "send this week's pay to my new account" },
            "? The old one is already closed.",
          ],
          ["I put the details in the staff portal. Just ", { clue: "3", text: "sign in here to approve" }, "."],
          ["I am proctoring exams all day, so ", { clue: "4", text: "please don't call" }, ". Thanks so much!"],
        ],
        clues: [
          {
            title: "Right name, wrong domain",
            description: "This is not a school address. A phone often shows only the name, so tap it.",
          },
          {
            title: "A change of bank account",
            description: "New bank details always get a second check, whoever is asking.",
          },
          {
            title: "A link that wants a password",
            description: "Open the portal from your own bookmark. A real request will be there.",
          },
          {
            title: "A reason not to check",
            description: "Call anyway, on the number in the staff directory. Then press Report.",
          },
        ],
      },
    },
    {
      id: "programs",
      type: "cards",
      hidden: false,
      prefers: "paper",
      eyebrow: "Programs",
      title: "Practice against email, phone and in-person scams",
      items: [
        {
          icon: "Fish",
          title: "Phishing simulation",
          description:
            "Monthly lures, staggered so that one desk cannot warn the next. We never bait people with fake bonuses or layoffs.",
          features: ["Email, text and QR code lures", "Harder as each person improves"],
        },
        {
          icon: "Users",
          title: "Interactive workshops",
          description:
            "In your training room or online, teams take apart real scams and rehearse saying no to a pushy caller.",
          features: ["Scheduled on in-service days", "Hands-on password manager setup"],
        },
        {
          icon: "IdCard",
          title: "Role-based training",
          description:
            "Finance practices vendor callbacks. The help desk practices refusing a reset. Front offices practice guarding student records.",
          features: ["Briefings for elected officials", "A deeper track for administrators"],
        },
        {
          icon: "Flag",
          title: "Incident reporting",
          description:
            "We add a Report button to Outlook or Gmail and drill what to do after a click: stop, call, delete nothing.",
          features: ["A reply to every report", "Desk cards with the number to call"],
        },
      ],
    },
    {
      id: "benefits",
      type: "points",
      hidden: false,
      prefers: "ink",
      eyebrow: "Benefits",
      title: "What you gain when staff stop to check",
      items: [
        {
          icon: "Timer",
          title: "Earlier warning",
          description: "The first report lets IT pull the same message from every other mailbox.",
        },
        {
          icon: "BadgeDollarSign",
          title: "Fewer diverted payments",
          description: "A written callback rule lets a junior clerk question the superintendent's email.",
        },
        {
          icon: "ClipboardCheck",
          title: "Records for Florida's training rule",
          description:
            "County and city staff with network access must train within 30 days of starting, then yearly. We track both dates.",
          source: {
            label: "Fla. Stat. 282.3185 (2024), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
          },
        },
        {
          icon: "HeartHandshake",
          title: "No hidden mistakes",
          description: "We publish results by department, never by name, so the person who clicked is willing to call.",
        },
      ],
      columns: "2",
    },
    {
      id: "approach",
      type: "failure-rates",
      hidden: false,
      prefers: "white",
      eyebrow: "Approach",
      title: "Short lessons, kept up all year",
      items: [
        {
          title: "Assessment and baseline",
          description: "A first simulation and a short survey show where each department starts.",
        },
        {
          title: "Customized program design",
          description: "Lures are timed to your calendar: enrollment, tax forms, storm season.",
        },
        {
          title: "Interactive delivery",
          description: "Five-minute captioned lessons work on a phone, for crews without desks.",
        },
        {
          title: "Ongoing reinforcement",
          description: "New hires enroll automatically. Repeat clickers get coaching from a person.",
        },
        {
          title: "Measurement and improvement",
          description: "Each quarter we review clicks, reports and minutes to the first report.",
        },
      ],
      chart: {
        title: "Staff who failed a simulated phishing test",
        bars: [
          { label: "Untrained", percent: 34.3 },
          { label: "Within 90 days of training", percent: 18.9 },
          { label: "After a year of training", percent: 4.6 },
        ],
        source: {
          label: "KnowBe4, 2024 benchmarking report on its own customers",
          href: "https://blog.knowbe4.com/knowbe4-2024-phishing-by-industry-benchmarking-report",
        },
      },
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["endpoint-protection", "compliance-risk-management", "security-operations-center"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Start with a baseline phishing test",
      text: "One unannounced simulation gives you a baseline for every department. All we need is a staff list and a mail rule.",
      actions: [
        { label: "Book a Baseline Test", href: "/contact", opens: "meeting-times" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
