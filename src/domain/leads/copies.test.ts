import { expect, test } from "vitest";
import { copies } from "./copies";

test.each([
  "jo@example.org, al@example.net",
  " jo@example.org;al@example.net; ",
  "jo@example.org\r\nal@example.net\tJO@example.org",
  "Cc: jo@example.org and al@example.net.",
  "Doe, Jo <jo@example.org>; Al B. Roe <al@example.net>",
  '"Doe, Jo (IT)" <jo@example.org>, “al@example.net” <al@example.net>',
  "jo@example.org, Al Roe (al@example.net)",
  "'jo@example.org' <jo@example.org>, al@example.net<mailto:al@example.net>",
  "Jo Núñez [mailto:jo@example.org] \u200bmailto:al@example.net",
])("%j is two addresses", (typed) => {
  expect(copies.parse(typed).map((address) => address.toLowerCase())).toEqual(["jo@example.org", "al@example.net"]);
});

test.each([
  ["jo doe@example.org", "“jo”"],
  ["jo@example", "“jo@example”"],
  ["jo.example.org, Al <al@example.net>", "“jo.example.org”"],
  ["jo@example.org\nBcc: al@example.net", "“Bcc:”"],
  [Array.from({ length: 11 }, (_, index) => `p${index}@example.org`).join(), "at most 10"],
])("%j is refused", (typed, cause) => {
  expect(copies.safeParse(typed).error.issues[0].message).toContain(cause);
});
