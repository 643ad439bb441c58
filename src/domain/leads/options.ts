/** The ids of the shipped contact form's services. */
export const serviceChoices = [
  "Managed IT Services",
  "Cybersecurity Solutions",
  "Camera Security Surveillance",
  "Access Control Systems",
  "Workflow Automation",
  "Penetration Testing",
  "Vulnerability Management",
  "Security Operations Center",
  "Compliance & Risk Management",
  "Security Awareness Training",
  "Endpoint Protection",
  "Others",
] as const;

export type ServiceChoice = (typeof serviceChoices)[number];
