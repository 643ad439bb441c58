import { expect, test } from "vitest";
import { calendarFile, event } from "../../test/support/calendar-feed";
import { busyTimes } from "./busy-times";

// Florida's clocks go forward on March 14, 2027.
const period = { timeZone: "America/New_York", from: Date.parse("2027-03-08"), to: Date.parse("2027-03-31") };
const read = (text) => busyTimes({ ...period, file: Buffer.from(text) });
const short = (instant) => new Date(instant).toISOString().slice(5, 16);
const busyIn = (...parts) =>
  read(calendarFile(...parts))
    .busy.map((span) => span.map(short).join(" "))
    .sort();

const central = (name) =>
  `BEGIN:VTIMEZONE\nTZID:${name}
BEGIN:STANDARD\nDTSTART:16010101T020000\nTZOFFSETFROM:-0500\nTZOFFSETTO:-0600\nRRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11\nEND:STANDARD
BEGIN:DAYLIGHT\nDTSTART:16010101T020000\nTZOFFSETFROM:-0600\nTZOFFSETTO:-0500\nRRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3\nEND:DAYLIGHT
END:VTIMEZONE`;
const hour = (zone, day, from = 10) => [
  `DTSTART;TZID=${zone}:${day}T${from}0000`,
  `DTEND;TZID=${zone}:${day}T${from + 1}0000`,
];

test.each([
  ["Central Standard Time", true],
  ["Central Standard Time", false],
  ["Customized Time Zone", true],
  ["America/Chicago", false],
])("a weekly event in %s (described: %s) keeps its hour when the clocks change", (zone, isDescribed) => {
  const weekly = event(...hour(zone, "20190101"), "RRULE:FREQ=WEEKLY;BYDAY=TU;UNTIL=20270316T150000Z");
  expect(busyIn(weekly, ...(isDescribed ? [central(zone)] : []))).toEqual([
    "03-09T16:00 03-09T17:00",
    "03-16T15:00 03-16T16:00",
  ]);
});

test("an occurrence that is left out, moved or cancelled changes its own series alone", () => {
  const zone = "Eastern Standard Time";
  const was = (day) => `RECURRENCE-ID;TZID=${zone}:${day}T100000`;
  expect(
    busyIn(
      event("UID:a", was("20270309"), ...hour(zone, "20270309", 14)),
      event("UID:a", ...hour(zone, "20270308"), "RRULE:FREQ=DAILY;COUNT=4", "EXDATE:20270308T150000Z"),
      event("UID:a", was("20270310"), ...hour(zone, "20270310"), "STATUS:CANCELLED"),
      event("UID:b", `DTSTART;TZID=${zone}:20270310T100000`, "DURATION:PT15M", "RDATE:20270320T120000Z"),
    ),
  ).toEqual([
    "03-09T19:00 03-09T20:00",
    "03-10T15:00 03-10T15:15",
    "03-11T15:00 03-11T16:00",
    "03-20T12:00 03-20T12:15",
  ]);
});

test("a change of this and later occurrences moves the rest", () => {
  expect(
    busyIn(
      event("UID:a", ...hour("UTC", "20270308"), "RRULE:FREQ=DAILY;COUNT=3"),
      event("UID:a", "RECURRENCE-ID;RANGE=THISANDFUTURE:20270309T100000Z", ...hour("UTC", "20270309", 12)),
    ),
  ).toEqual(["03-08T10:00 03-08T11:00", "03-09T12:00 03-09T13:00", "03-10T12:00 03-10T13:00"]);
});

test("all-day events follow the office's days, and free or cancelled ones are not busy", () => {
  expect(
    busyIn(
      event("DTSTART;VALUE=DATE:20270306", "DTEND;VALUE=DATE:20270309", "RRULE:FREQ=WEEKLY;COUNT=2"),
      event("DTSTART;VALUE=DATE:20270322"),
      event("DTSTART;VALUE=DATE:20270323", "TRANSP:TRANSPARENT"),
      event("DTSTART;VALUE=DATE:20270324", "STATUS:CANCELLED"),
    ),
  ).toEqual(["03-06T05:00 03-09T05:00", "03-13T05:00 03-16T04:00", "03-22T04:00 03-23T04:00"]);
});

test("a hostile rule or a broken event costs no other, and a file that is no whole calendar is named", () => {
  const repeating = (rule) => event(...hour("UTC", "20200101"), `RRULE:${rule}`);
  const file = calendarFile(
    ...["FREQ=SECONDLY", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "FREQ=OFTEN"].map(repeating),
    event("SUMMARY:No start"),
    event(...hour("UTC", "20270310")),
  );
  expect(read(file)).toEqual({
    busy: [[Date.parse("2027-03-10T10:00Z"), Date.parse("2027-03-10T11:00Z")]],
    unreadEvents: 3,
  });
  expect(read(file.slice(0, -30)).problem).toMatch(/cut short/);
  expect(read("<!doctype html>").problem).toMatch(/no calendar/);
});
