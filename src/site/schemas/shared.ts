// Documents that are no page of their own, and stand on several.
import * as z from "zod/mini";
import { action, checklist, closing, ofService, plainPoint } from "../field-groups";
import { anchor, choice, date, group, icon, labelled, line, link, list, optional, scene, serviceSlug } from "../fields";

const announcement = group({
  text: line,
  link: optional(action),
  firstDay: date,
  lastDay: date,
}).check(
  z.refine(({ firstDay, lastDay }) => firstDay <= lastDay, { path: ["lastDay"], error: "is before the first day" }),
);

export const navigation = group({
  announcement: labelled("Announcement bar", optional(announcement)),
  header: list(group({ label: line, href: link, menu: optional(choice("services", "industries")) })),
  headerButton: optional(action),
  drawerButton: labelled("Button in the phone menu", optional(action)),
  helpLinks: labelled("Links in the phone menu, beside the forms and in each call to action", list(action, 0, 4)),
  footerColumns: list(group({ title: line, links: list(group({ ...action.shape, service: ofService })) }), 0),
  footerContactTitle: line,
  footerNotices: list(action, 0),
});

const industry = group({
  /** Its section of the Industries page. */
  id: optional(anchor),
  title: line,
  description: line,
  icon,
  scene: labelled("Picture", scene),
  features: checklist,
});
export type Industry = z.infer<typeof industry>;

export const shared = group({
  mainServices: labelled("Services in the menu", list(serviceSlug, 0, 60)),
  securityServices: labelled("Services under Cybersecurity", list(serviceSlug, 0, 60)),
  industries: list(industry, 0, 12),
  purpose: labelled("Mission and vision", list(plainPoint, 0, 4)),
  closing,
  comingSoon: labelled("Your own sentence for the Coming Soon page", optional(line)),
});
