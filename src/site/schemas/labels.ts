import { group, labelled, line, optional } from "../fields";

/** Short words that stand on several pages. */
const english = {
  learnMore: labelled("Link on a card", line),
  comingSoon: labelled("On a card with no page yet", line),
  orCall: labelled("Before the phone number in a call to action", line),
  example: labelled("Tag on a worked example", line),
  source: labelled("Before a source", line),
  home: labelled("Home, in the trail above a headline", line),
  services: labelled("Services, in the trail above a headline", line),
  caseStudies: labelled("Case studies, in the trail above a headline", line),
  relatedServices: line,
  furtherReading: line,
  office: line,
  phone: line,
  email: line,
  businessHours: line,
  socialLink: labelled("Link to the social page", line),
  category: labelled("Category of a case study", line),
  client: labelled("Client of a case study", line),
  lastUpdated: labelled("Before the date of a policy", line),
  onThisPage: labelled("Heading of a policy’s contents", line),
  hours: labelled("After a number of hours", line),
  days: labelled("After a number of days", line),
};

type Optional = { [Name in keyof typeof english]: ReturnType<typeof optional<typeof line>> };
const reworded = Object.entries(english).map(([name, field]) => [name, optional(field)]);

export const labels = group({
  ...english,
  spanish: labelled("Your own wording for Spanish pages", optional(group(Object.fromEntries(reworded) as Optional))),
});
