import { expect, test } from "vitest";
import { endOfDayIn } from "~/domain/calendar";
import { siteWith } from "../../test/support/site-with";

test.for([
  ["(813) 555-0177 ext. 2", "tel:+18135550177;ext=2"],
  ["813.555.0177 x204", "tel:+18135550177;ext=204"],
  ["1-813-555-0177", "tel:+18135550177"],
  ["(555) 555-5555", "tel:+15555555555"],
  ["+44 20 7946 0958", "tel:+442079460958"],
  ["44 20 7946 0958", "tel:+442079460958"],
])("%s dials %s", ([phone, href]) => {
  expect(siteWith({ phone }).company.phoneHref).toBe(href);
});

test.for(["555-0177", "1-800-FLOWERS", "(813) 555-0177 2", "(813) 555-017"])("%s cannot be dialed", (phone) => {
  expect(() => siteWith({ phone })).toThrow("company: phone cannot be dialed");
});

test("hours may be words, but not a time that no clock shows", () => {
  const opening = (opens) => () => siteWith({ hours: { days: "Weekdays", opens, closes: "5 PM" } });
  for (const time of ["Noon", "08:00", "12 a.m.", "17:00 PM"]) expect(opening(time)).not.toThrow();
  for (const time of ["8:75 AM", "13 AM", "80 PM"]) expect(opening(time)).toThrow("hours > opens should be a time");
});

test("a day of 25 hours ends at its own midnight", () => {
  expect(endOfDayIn("America/New_York", Date.parse("2026-11-01T04:00:00Z"))).toBe(Date.parse("2026-11-02T05:00:00Z"));
});
