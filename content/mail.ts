import type { Documents } from "~/site/schemas";

export default {
  acknowledgementFootnote:
    "This address was entered in a form on our website. If that was not you, there is nothing you need to do.",

  meetingConfirmed: {
    heading: "Meeting confirmed",
    text: "This time replaces any earlier one. We will call you, unless there is a video link below. To change it, or to give us a number, reply or call us.",
  },

  meetingCancelled: {
    heading: "Meeting canceled",
    text: "This meeting will not take place. To choose another time, reply or call us.",
  },

  newsletterConfirmation: {
    subject: "Confirm your subscription to the {company.name} newsletter",
    heading: "One more step",
    paragraphs: ["Confirm that you want our monthly newsletter at this address. We will not send it until you do."],
    button: "Confirm subscription",
    footnote:
      "If you did not ask for this, ignore it, and the address will be deleted in {limits.unconfirmedSubscriberDays} days.",
  },
} satisfies Documents["mail"];
