import { group, labelled, line, list, paragraph } from "../fields";

const confirmation = group({ title: line, text: paragraph });

/** What all forms say. The newsletter's answer goes to every address, new or not, so that it tells nobody who subscribes. */
export const forms = group({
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
/** Mail to visitors. It never holds anything that a visitor typed, so the forms cannot relay spam. */
export const mail = group({
  acknowledgementFootnote: labelled("Small print under each form's reply", paragraph),
  meetingConfirmed: group({ heading: line, text: paragraph }),
  meetingCancelled: group({ heading: line, text: paragraph }),
  newsletterConfirmation: group({ subject: line, ...letter, button: line, footnote: paragraph }),
});
