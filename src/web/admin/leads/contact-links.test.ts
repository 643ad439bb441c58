import { expect, test } from "vitest";
import { replyHref } from "./contact-links";

test("an address cannot add fields to the reply", () => {
  expect(replyHref("a?bcc=b&body=%0A+c@example.com", "Q&A")).toBe(
    "mailto:a%3Fbcc%3Db%26body%3D%250A%2Bc@example.com?subject=Q%26A",
  );
});
