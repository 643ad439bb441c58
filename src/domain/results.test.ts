import { expect, test } from "vitest";
import { keysOf } from "./results";

test.for([
  [{ referrer: "https://www.google.com/" }, "google"],
  [{ referrer: "https://www.google.co.uk/" }, "google"],
  [{ referrer: "android-app://com.google.android.googlequicksearchbox/" }, "google"],
  [{ utm_source: " Google " }, "google"],
  [{ gclid: "Cj0K-a_1" }, "google"],
  [{ gclid: "Cj0K-a_1", referrer: "https://googleads.g.doubleclick.net/" }, "google"],
  [{ gclid: "Cj0K-a_1", utm_source: "youtube" }, "youtube"],
  [{ utm_source: "https://www.LinkedIn.com/", referrer: "https://t.co/" }, "linkedin"],
  [{ referrer: "https://lm.facebook.com/" }, "facebook"],
  [{ referrer: "https://mail.google.com/" }, "mail.google.com"],
  [{ referrer: "https://www.example.gov/vendors" }, "example.gov"],
  [{ referrer: "not an address" }, "direct"],
])("%j is the source %s", ([source, key]) => expect(keysOf(source).source).toBe(key));

test("pages and campaigns are one key however they were written", () => {
  expect(keysOf({ landingPage: "/About/?x=1", utm_campaign: "Spring  Offer" })).toMatchObject({
    page: "/about",
    campaign: "spring offer",
  });
  expect([keysOf({ landingPage: "/" }).page, keysOf({}).page]).toEqual(["/", "(none)"]);
});
