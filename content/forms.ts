import type { Documents } from "~/site/schemas";

export default {
  extras: {
    times: {
      label: "Pick a time",
      text: "Mark up to {limits.preferredTimes} times for a {limits.meetingMinutes}-minute call. This is a request until we confirm one. A site visit is arranged on that call.",
      afterSending:
        "Your times are a request, and nothing is booked yet. When we confirm one, you get a calendar invitation.",
      bookingButton: "Open our booking page",
    },
    files: {
      label: "Add files",
      text: "An RFP, a floor plan or a photo. Only our staff can open them.",
      notKept: "We have your request, but had no room to store its files. We will ask you for them when we reply.",
    },
    urgent: {
      label: "Urgent",
      box: "This is an attack or an outage, happening now",
      text: "It goes to the top of our list. A call is still faster:",
      afterSending: "It is marked urgent, and stands at the top of our list. Please also call {company.phone} now.",
    },
  },

  newsletter: {
    button: "Subscribe",
    thanks: {
      title: "Check your inbox",
      text: "A new address is sent a link: open it to start your subscription. If you already subscribe, there is nothing to do and no email is sent. We email an address only a few times a day, so if no link comes, try again tomorrow.",
    },
  },
} satisfies Documents["forms"];
