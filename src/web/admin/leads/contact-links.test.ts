import { expect, test } from "vitest";
import { callHref, replyHref } from "./contact-links";

test("an address cannot add fields to the reply", () => {
  expect(replyHref("a?bcc=b&body=%0A+c@example.com", "Q&A")).toBe(
    "mailto:a%3Fbcc%3Db%26body%3D%250A%2Bc@example.com?subject=Q%26A",
  );
});

test.each([
  ["(727) 555-0142", "tel:+17275550142"],
  ["+1 727.555.0142", "tel:+17275550142"],
  ["727–555–0142 Ext. 12", "tel:+17275550142;ext=12"],
  ["727 555 0142x9", "tel:+17275550142;ext=9"],
  ["７２７ ５５５ ０１４２", "tel:+17275550142"],
  ["cell 727-555-0142 or 727-555-0143", "tel:+17275550142"],
  ["8135550199 after 5", "tel:+18135550199"],
  ["18135550199 9-5", "tel:+18135550199"],
  ["after 5: 8135550199", "tel:+18135550199"],
  ["9 to 5 813 555 0199", "tel:+18135550199"],
  ["8135550199 5", "tel:+18135550199"],
  ["8135550199/7275550142", "tel:+18135550199"],
  ["(813) 555-0199, ext. 4 before 10", "tel:+18135550199;ext=4"],
  ["+44 207 946 0958", "tel:+442079460958"],
  ["44 20 7946 0958", "tel:+442079460958"],
  ["011 44 207 946 0958 after 5", "tel:+442079460958"],
  ["555-0199 after 5 or 6 30", undefined],
  ["email only", undefined],
  ["", undefined],
])("%j is dialed as %s", (typed, href) => expect(callHref(typed)).toBe(href));
