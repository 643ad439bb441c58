import { group, labelled, line, optional, paragraph } from "../fields";
import { page } from "./page";

export const quote = group({
  ...page.shape,
  printable: labelled(
    "Paper form",
    group({
      eyebrow: optional(line),
      title: line,
      intro: optional(paragraph),
      onlineLink: labelled("Link to the online form", line),
      printButton: line,
      sendTitle: labelled("Heading of the instructions", line),
      byEmail: labelled("Words before the email address", line),
      byPost: labelled("Words after the email address", line),
      byPhone: labelled("Words before the phone number", line),
      online: labelled("Words before the web address", line),
      promise: labelled("Last line", paragraph),
    }),
  ),
});
