import { action } from "../field-groups";
import { group, labelled, line, list, optional, paragraph } from "../fields";

const confirmation = group({ title: line, text: paragraph });

/** What the forms say. The newsletter's answer goes to every address, new or not, so that it tells nobody who subscribes. */
export const forms = group({
  contact: group({
    title: line,
    button: line,
    thanks: labelled("After sending", confirmation),
    toast: labelled("Brief notice", confirmation),
  }),
  quote: group({ intro: labelled("Line above the form", line), button: line }),
  extras: labelled(
    "Folded additions to the forms",
    group({
      times: group({
        label: line,
        text: paragraph,
        afterSending: paragraph,
        bookingButton: labelled("Button to a booking page", line),
      }),
      files: group({ label: line, text: paragraph, notKept: labelled("When there is no room for files", paragraph) }),
      urgent: group({
        label: line,
        box: labelled("Beside the tick box", line),
        text: paragraph,
        afterSending: paragraph,
      }),
    }),
  ),
  newsletter: group({ button: line, thanks: confirmation }),
});

const letter = { heading: line, paragraphs: list(paragraph) };
const acknowledgement = group({ ...letter, button: optional(action) });

/** Mail to visitors. It never holds anything that a visitor typed, so the forms cannot relay spam. */
export const mail = group({
  contactAcknowledgement: labelled("Reply to a message", acknowledgement),
  quoteAcknowledgement: labelled("Reply to a quote request", acknowledgement),
  acknowledgementFootnote: labelled("Small print under both replies", paragraph),
  meetingConfirmed: group({ heading: line, text: paragraph }),
  meetingCancelled: group({ heading: line, text: paragraph }),
  newsletterConfirmation: group({ subject: line, ...letter, button: line, footnote: paragraph }),
});
