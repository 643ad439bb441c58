import * as z from "zod/mini";
import { isTimeZone } from "~/domain/calendar";
import { isEmailAddress } from "~/domain/leads/plain-text";
import type { Fact } from "./field-groups";
import { expected, group, labelled, line, lineOrBlank, link, list, optional, paragraph, shownAs } from "./fields";
import { mistake } from "./mistakes";
import { readPhone } from "./phone";
import type { Figures } from "./schemas/figures";
import { verificationField, verificationTags } from "./verification";

const email = shownAs(
  "line",
  z.string(expected("an email address")).check(z.refine(isEmailAddress, expected("an email address"))),
);
// Hours are free text ("Noon"), but what looks like a time is passed on to search engines, and so must be one.
const impossibleTime =
  /^\s*(\d\d?:[6-9]\d\s*[ap]|(1[3-9]|2\d)(:\d\d)?\s*a|(2[4-9]|[3-9]\d)(:\d\d)?\s*[ap])\.?m\.?\s*$/i;
const timeOfDay = shownAs(
  "line",
  line.check(z.refine((time) => !impossibleTime.test(time), expected("a time such as 8:30 AM"))),
);
const degrees = z
  .number(expected("a number"))
  .check(z.gte(-180, expected("in degrees")), z.lte(180, expected("in degrees")));

export const companySchema = group({
  name: line,
  blurb: paragraph,
  phone: line,
  email,
  privacyEmail: email,
  legalEmail: email,
  securityEmail: email,
  address: group({ street: line, city: line, state: line, zip: labelled("ZIP code", line) }),
  position: labelled("Map position", group({ latitude: degrees, longitude: degrees })),
  hours: group({ days: line, opens: timeOfDay, closes: timeOfDay }),
  /** Dates in mail and on the lead desk, and business days, are counted in this zone. */
  timeZone: shownAs(
    "timeZone",
    z.string(expected("a time zone")).check(z.refine(isTimeZone, expected("a time zone such as America/Chicago"))),
  ),
  social: group({ label: line, url: link }),
  bookingPage: labelled("Booking page, in place of the contact form's times", optional(link)),
  licenseNumber: optional(lineOrBlank),
  uei: labelled("UEI", optional(lineOrBlank)),
  cageCode: labelled("CAGE code", optional(lineOrBlank)),
  naicsCodes: labelled("NAICS codes", optional(list(lineOrBlank, 0))),
  contractVehicles: optional(list(lineOrBlank, 0)),
  googleVerification: verificationField("Google", verificationTags.googleVerification),
  bingVerification: verificationField("Bing", verificationTags.bingVerification),
});

export type Company = z.infer<typeof companySchema>;

/** The company's details, with the forms in which pages, mail and documents write them. */
export interface CompanyDetails extends Company {
  cityLine: string;
  postalAddress: string;
  businessHours: string;
  /** In international form, without any extension. */
  dialablePhone: string;
  phoneHref: string;
  emailHref: string;
  mapHref: string;
  figures: Figures;
}

export const mapOrigin = "https://www.openstreetmap.org";

export function detailsOf(company: Company, figures: Figures): CompanyDetails {
  const { address, hours } = company;
  const { latitude, longitude } = company.position;
  const cityLine = `${address.city}, ${address.state} ${address.zip}`;
  const phone = readPhone(company.phone);
  if (!phone)
    throw mistake("phone", `cannot be dialed; write it like (813) 555-0177, with any extension after it as "ext. 2"`);
  return {
    ...company,
    figures,
    cityLine,
    postalAddress: `${address.street}, ${cityLine}`,
    businessHours: `${hours.days}, ${hours.opens} to ${hours.closes}`,
    dialablePhone: phone.number,
    phoneHref: phone.getURI(),
    emailHref: `mailto:${company.email}`,
    mapHref: `${mapOrigin}/?mlat=${latitude}&mlon=${longitude}#map=16/${latitude}/${longitude}`,
  };
}

/** The registrations that a purchasing office asks for. Those left empty are left out. */
export function procurementCodes(company: Company): Fact[] {
  return [
    { label: "UEI", value: company.uei },
    { label: "CAGE code", value: company.cageCode },
    { label: "NAICS codes", value: company.naicsCodes?.join(", ") },
    { label: "Contract vehicles", value: company.contractVehicles?.join("; ") },
    { label: "Florida license", value: company.licenseNumber },
  ].filter((code): code is Fact => Boolean(code.value?.trim()));
}

export function companyData(company: CompanyDetails, labels: Record<"office" | "phone" | "email", string>): Fact[] {
  return [
    { label: labels.office, value: company.postalAddress },
    { label: labels.phone, value: company.phone },
    { label: labels.email, value: company.email },
    ...procurementCodes(company),
  ];
}
