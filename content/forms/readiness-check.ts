import type { Question } from "~/domain/forms/form";
import type { Source } from "~/site/field-groups";
import type { FormDocument } from "~/site/schemas/form";

export const draft = true;

const law = (section: string): Source => ({
  label: `Fla. Stat. ${section}`,
  href: "https://www.flsenate.gov/Laws/Statutes/2024/282.3185",
});
const csf = (outcome: string): Source => ({
  label: `NIST CSF 2.0, ${outcome}`,
  href: "https://www.nist.gov/cyberframework",
});

const rated = (yes: string, partly: string, advice: string): Pick<Question, "type" | "required" | "choices"> => ({
  type: "choice",
  required: true,
  choices: [
    { id: "yes", label: yes, points: 2 },
    { id: "partly", label: partly, points: 1, advice },
    { id: "no", label: "No, or not sure", points: 0, advice },
  ],
});

export default {
  title: "Cybersecurity readiness check",
  intro: "This is a self-assessment, not an audit or legal advice. Your answers are sent to our team.",
  steps: true,
  questions: [
    {
      id: "standards",
      part: "Rules and people",
      label: "Have you adopted cybersecurity standards consistent with the NIST framework?",
      source: law("282.3185(4)"),
      ...rated(
        "Yes, formally adopted",
        "They are being written",
        "Adopt written standards that follow the NIST Cybersecurity Framework. The last of the deadlines was January 1, 2025.",
      ),
    },
    {
      id: "leader",
      label: "Is a named leader accountable for cybersecurity risk?",
      source: csf("GV.RR-01"),
      ...rated(
        "Yes, in writing",
        "Only informally",
        "Name one senior person, put the duty in writing, and have them report to your council or commission.",
      ),
    },
    {
      id: "training",
      label: "Does everyone with network access take security training within 30 days of starting, and every year?",
      source: law("282.3185(3)"),
      ...rated(
        "Yes, and we keep records",
        "Some do",
        "Make training part of each new hire's first month, repeat it yearly, and keep a list of who has finished.",
      ),
    },
    {
      id: "advanced-training",
      label:
        "Do IT staff, and those with access to highly sensitive information, take advanced training on the same schedule?",
      source: law("282.3185(3)"),
      ...rated(
        "Yes, all of them",
        "Some do",
        "List the roles that need the advanced course, and book it within 30 days of starting and yearly after that.",
      ),
    },
    {
      id: "inventory",
      part: "Everyday protection",
      label: "Do you keep a current list of your hardware and software?",
      source: csf("ID.AM-01 and ID.AM-02"),
      ...rated(
        "Yes, for every department",
        "It has gaps or is out of date",
        "List every device and application with its owner. Include cameras, door controllers and utility systems.",
      ),
    },
    {
      id: "sign-in",
      label: "Do email, remote access and administrator accounts need more than a password?",
      source: csf("PR.AA-03"),
      ...rated(
        "Yes, all three",
        "Some of them",
        "Turn on multi-factor sign-in, starting with administrators and remote access, and then email.",
      ),
    },
    {
      id: "updates",
      label: "Is software updated on a schedule, and replaced when its support ends?",
      source: csf("PR.PS-02"),
      ...rated(
        "Yes, and we check",
        "When time allows",
        "Set a schedule for updates, put systems that face the internet first, and budget to replace what is unsupported.",
      ),
    },
    {
      id: "backups",
      label: "Are your backups kept out of an attacker's reach, and tested by restoring them?",
      source: csf("PR.DS-11"),
      ...rated(
        "Yes, both",
        "Only one of the two",
        "Keep one copy offline or unchangeable, and time a full restore. Fla. Stat. 282.3186 forbids counties and municipalities to pay a ransom.",
      ),
    },
    {
      id: "monitoring",
      part: "When something happens",
      label: "Is your network monitored for signs of an attack?",
      source: csf("DE.CM-01"),
      ...rated(
        "Yes, and someone acts at any hour",
        "In office hours only",
        "Send alerts to a person who can act on them at night, on weekends and on holidays.",
      ),
    },
    {
      id: "plan",
      label: "Do you have a written incident response plan that you have rehearsed?",
      source: csf("ID.IM-02 and ID.IM-04"),
      ...rated(
        "Yes, written and rehearsed",
        "Written, but not rehearsed",
        "Write down who decides, who calls whom and what is restored first. Then talk through a ransomware attack together.",
      ),
    },
    {
      id: "reporting",
      label:
        "Could you report ransomware within 12 hours of discovery, and other incidents of severity level 3 to 5 within 48?",
      source: law("282.3185(5)"),
      ...rated(
        "Yes, we know who reports and to whom",
        "We would have to look it up",
        "Name a reporter and a deputy. Print the contacts for the state Cybersecurity Operations Center, the Department of Law Enforcement's Cybercrime Office and your sheriff.",
      ),
    },
    {
      id: "after-action",
      label: "Are you ready to send the Florida Digital Service an after-action report once an incident is remediated?",
      source: law("282.3185(6)"),
      ...rated(
        "Yes, it is a step in our plan",
        "We know of it, but nobody owns it",
        "Add the report to your plan, name its author, and confirm its deadline with your attorney.",
      ),
    },
    { id: "name", part: "About you", type: "text", label: "Name", required: true, role: "name" },
    { id: "email", type: "email", label: "Email", required: true, role: "email" },
    { id: "organization", type: "text", label: "County or municipality", required: true, role: "organization" },
    { id: "phone", type: "phone", label: "Phone", role: "phone" },
  ],
  button: "See My Result",
  thanks: {
    title: "Your readiness check",
    text: "We have your answers. Keep a copy of this result, since it is shown only once.",
  },
  acknowledgement: {
    heading: "We received your readiness check",
    paragraphs: [
      "Our team will read your answers, and one of us will contact you.",
      "The check is a self-assessment, not an audit or legal advice.",
    ],
  },
  bands: [
    {
      from: 0,
      title: "Start with the basics",
      text: "Much is missing or unknown. Begin with what the statute asks for, then with sign-in and backups.",
    },
    {
      from: 12,
      title: "Partly prepared",
      text: "You have something to build on. Give each gap an owner and a date, starting with those that the statute names.",
    },
    {
      from: 21,
      title: "A strong footing",
      text: "By your answers, most or all of this is in place. Close any gap that remains, and keep the records that prove the rest.",
    },
  ],
  scoreNote:
    "This is a self-assessment, not an audit or legal advice. The points are our own, and no score shows that you comply with the law. Ask your attorney what applies to you.",
  sales: true,
  page: {
    lead: "Twelve questions for Florida counties and municipalities, drawn from state law and the NIST Cybersecurity Framework. See your score and next steps at once.",
    scene: "government",
  },
} satisfies FormDocument;
