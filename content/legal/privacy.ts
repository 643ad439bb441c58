import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "privacy",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Privacy Policy",
    description:
      "What this website stores when you send a form or subscribe, who receives it, how long it is kept and how to have it erased.",
    keywords: ["privacy policy", "personal information", "data retention", "cookies"],
    scene: "mailbox",
  },

  hero: {
    eyebrow: "Legal",
    title: "Privacy Policy",
    lead: "This site sets no cookies for visitors, and counts visits only as daily totals. We learn who you are only if you send a form or subscribe.",
  },

  sections: [
    {
      id: "policy",
      type: "policy",
      hidden: false,
      updated: "May 18, 2025",
      items: [
        {
          anchor: "what-this-policy-covers",
          title: "What this policy covers",
          text: [
            'This policy describes how {company.name} ("we") handles personal information on this website. Information that we handle while working on a client\'s systems is governed by our contract with that client.',
          ],
        },
        {
          anchor: "information-you-give-us",
          title: "Information you give us",
          text: [
            {
              caption: "What each form stores",
              columns: ["Form", "What we store"],
              rows: [
                [
                  "Contact",
                  "Your name, email address, the services you select and your message. Your phone number and organization, if you give them.",
                ],
                [
                  "Quote request",
                  "Company name, industry, contact name, email address and phone number, network size, counts of external and internal IP addresses, and compliance needs. Your job title and special requirements, if you give them.",
                ],
                [
                  "Additions to either form",
                  "Only if you use them: the files you attach with their names, a bid due date, the meeting times you ask for with your time zone, and that you marked it urgent. A file is kept as you sent it, so a photo keeps any location recorded in it.",
                ],
                [
                  "Newsletter",
                  "Your email address and the time of your consent. You are subscribed only after you confirm through the link we email you.",
                ],
              ],
            },
            "To each inquiry or quote request we add the time it arrived, a reference and a record of how we follow it up: its status, who handles it, its estimated value, any meeting, our notes and our replies. If you call or write to us another way, our staff may enter the same details by hand. Please do not put passwords or details of security weaknesses in a form.",
          ],
        },
        {
          anchor: "information-sent-along-with-a-form",
          title: "Information sent along with a form",
          text: [
            "When you send an inquiry or quote request, your browser also tells us how you reached it:",
            "- The page of this site that led you to the form\n- The first page of your visit\n- The outside page that referred you, if there was one\n- Any campaign tags (utm\\_ values) in the link you followed\n- The click identifier (gclid) that Google adds to the link, if you came from one of our ads",
            "Until then, these stay in your browser tab, apart from the counting described next.",
            "When a visit begins, your browser tells our own server the first page, the name of the site that referred you, and the source and campaign tags in the link. We add one to that day's totals for the page, the source and the campaign. No cookie, address or identifier is stored with them, and no third party is involved.",
            "Your IP address is not stored with your inquiry or written to the application's log. To limit repeated requests, we keep a keyed hash of it, a scrambled form that needs our secret key to reproduce, for up to one day. Your email address is counted the same way, to limit the automatic mail it can be sent.",
          ],
        },
        {
          anchor: "cookies-and-browser-storage",
          title: "Cookies and browser storage",
          text: [
            "We set no cookies for visitors and use no outside analytics or advertising trackers. Our own staff receive one session cookie when they sign in to read inquiries.",
            "The site uses your tab's session storage, which your browser clears when the tab closes. It holds the visit details described above, the reference of a form you have sent and a draft of your answers until we have received them.",
          ],
        },
        {
          anchor: "how-we-use-information",
          title: "How we use information",
          text: [
            "- To answer your inquiry or prepare your quote\n- To notify our staff by email, and to send you one acknowledgment\n- To send the newsletter, if you confirmed your subscription\n- To learn which pages, campaigns and ads lead to inquiries and sales\n- To keep automated abuse out of our forms",
            "Sending an inquiry does not subscribe you to anything. We do not sell or rent personal information.",
          ],
        },
        {
          anchor: "who-else-receives-it",
          title: "Who else receives it",
          text: [
            {
              caption: "Who receives information, and when",
              columns: ["Recipient", "What and when"],
              rows: [
                [
                  "Our mail provider",
                  "Carries the notice to our staff, your acknowledgment, our replies, calendar invitations and newsletter mail. Your files are never mailed.",
                ],
                [
                  "Our other systems",
                  "If we have connected one, such as a customer database, each new inquiry is forwarded to it.",
                ],
                [
                  "A captcha provider",
                  "By default, none: your browser solves a small calculation that our own server checks. Where this site is set to use Google reCAPTCHA or Cloudflare Turnstile, that provider receives your IP address and browser data on pages with a form.",
                ],
                [
                  "Google Ads",
                  "If you came from one of our Google ads and become a client, we may send Google that click's identifier with the time and value of the sale. We send no name or contact details, though Google can match the identifier to your click.",
                ],
                [
                  "OpenStreetMap",
                  "Is contacted only when you ask for the map, and then receives your IP address and browser data.",
                ],
              ],
            },
            "We also disclose information when the law requires it.",
          ],
        },
        {
          anchor: "how-long-we-keep-it",
          title: "How long we keep it",
          text: [
            "- Inquiries and quote requests, with their files and notes: until our staff erase them\n- Newsletter requests that are never confirmed: deleted after {limits.unconfirmedSubscriberDays} days\n- Newsletter subscriptions: until you unsubscribe, which deletes the record\n- Daily totals of visits: without limit, since they describe nobody\n- The keyed hash of an IP or email address: up to one day",
            "On this site, stored inquiries can be read only by staff who have signed in. No system is perfectly secure, and we will notify you of a breach as the law requires.",
          ],
        },
        {
          anchor: "your-choices",
          title: "Your choices",
          text: [
            "To ask what we hold about you, or to have it erased, write to {company.privacyEmail} from the address you gave us. Erasure covers everything this site holds about that address, including your files, staff notes and mail that is queued or saved on our server.",
            "Backups, mail and calendar entries already delivered to our staff, and copies in our other systems are separate, and are not removed by that step. Tell us if your request extends to them.",
            "You can leave the newsletter at any time through its unsubscribe link.",
          ],
        },
        {
          anchor: "children",
          title: "Children",
          text: [
            "This site is for people who buy and run technology for organizations. It does not target children under 13, and we do not knowingly collect their information. If a child has sent us a form, tell us and we will erase it.",
          ],
        },
        {
          anchor: "changes-and-contact",
          title: "Changes and contact",
          text: [
            "When our practices change, we revise this page and the date at its top. Send privacy questions and requests to:",
            { email: "{company.privacyEmail}" },
          ],
        },
      ],
    },
  ],
} satisfies PageDocument;
