import type { Readable } from "node:stream";
import type { ReactElement, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Cell } from "~/domain/leads/answers";
import type { CompanyDetails } from "~/site/company";
import type { Action } from "~/site/field-groups";
import { logoSize, mailLogoBox } from "~/site/logo";
import type { Palette } from "~/site/palette";
import { paths } from "~/site/paths";
import type { Site } from "~/site/site";
import type { Mailbox } from "../config/readers";

export type Fact = Cell & { href?: string };

/** One mail, from which its HTML and its text are both made. */
export interface Letter {
  to: string[];
  cc?: string[];
  replyTo?: Mailbox;
  subject: string;
  heading?: string;
  paragraphs: string[];
  facts?: Fact[];
  button?: Action;
  footnote?: string;
  unsubscribeUrl?: string;
  /** Written by a person, and so not marked as automatic. */
  personal?: boolean;
  /** An iCalendar event. */
  calendar?: { method: string; content: string };
  files?: { name: string; stream: Readable }[];
  /** The Message-IDs of the thread, ending with the mail that this one answers. */
  references?: string[];
}

/** Text for a header: one line, with nothing that a mail program would decode as an encoded word. */
export function headerText(text: string): string {
  return text.replace(/\s+/g, " ").replaceAll("=?", "= ?");
}

function signatureOf({ name, phone, postalAddress }: CompanyDetails): string[] {
  return [`${name} · ${phone}`, postalAddress];
}

export function letterText(
  { heading, paragraphs, facts = [], button, footnote, unsubscribeUrl }: Letter,
  company: CompanyDetails,
): string {
  const blocks = [
    heading,
    ...paragraphs,
    // Indented, so that a line a visitor typed cannot pass for one of ours.
    facts.map(({ label, value }) => `${label}: ${value.replaceAll("\n", "\n    ")}`).join("\n"),
    button && `${button.label}: ${button.href}`,
    footnote,
    unsubscribeUrl && `Unsubscribe: ${unsubscribeUrl}`,
    signatureOf(company).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** Outlook ignores white-space, so line ends are real breaks. */
function withBreaks(text: string): ReactNode {
  return text.split("\n").flatMap((line, index) => (index === 0 ? [line] : [<br key={String(index)} />, line]));
}

function Facts({ facts, colors }: { facts: Fact[]; colors: Palette }): ReactElement {
  const cell = { padding: "10px 0", borderTop: `1px solid ${colors.rule}`, verticalAlign: "top", fontSize: 15 };
  return (
    <table
      width="100%"
      cellSpacing={0}
      style={{ margin: "20px 0", tableLayout: "fixed", borderBottom: cell.borderTop }}
    >
      <tbody>
        {facts.map(({ label, value, href }) => (
          <tr key={label}>
            <th
              scope="row"
              align="left"
              style={{ ...cell, width: "34%", paddingRight: 12, fontWeight: 400, color: colors.slate }}
            >
              {label}
            </th>
            <td style={{ ...cell, whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
              {href ? <a href={href}>{value}</a> : withBreaks(value)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function letterHtml(
  { subject, heading, paragraphs, facts, button, footnote, unsubscribeUrl }: Letter,
  { company, palette: colors, logo }: Site,
  siteUrl: string,
): string {
  const signature = signatureOf(company);
  const small = { margin: "20px 0 0", fontSize: 13, color: colors.slate };
  const markup = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{subject}</title>
      </head>
      <body
        style={{
          margin: 0,
          padding: "24px 12px",
          background: colors.paper,
          color: colors.ink,
          font: "16px/1.55 Helvetica, Arial, sans-serif",
        }}
      >
        <div style={{ maxWidth: 600, margin: "0 auto" }}>
          <div
            style={{
              padding: "18px 24px",
              background: colors.ink,
              color: colors.white,
              fontSize: 20,
              fontWeight: 700,
              borderBottom: `3px solid ${colors.signal}`,
            }}
          >
            {logo && (
              <img
                src={`${siteUrl}${paths.mailLogo}?v=${logo.pictureId}`}
                alt={logo.spellsName ? company.name : ""}
                {...logoSize(logo, mailLogoBox)}
                style={{ marginRight: 12, verticalAlign: "middle" }}
              />
            )}
            {!logo?.spellsName && company.name}
          </div>
          <div
            style={{ padding: "28px 24px", background: colors.white, border: `1px solid ${colors.rule}`, borderTop: 0 }}
          >
            {heading && <h1 style={{ margin: 0, fontSize: 24, lineHeight: 1.2 }}>{heading}</h1>}
            {paragraphs.map((paragraph) => (
              <p key={paragraph} style={{ margin: "14px 0 0" }}>
                {withBreaks(paragraph)}
              </p>
            ))}
            {facts && <Facts facts={facts} colors={colors} />}
            {button && (
              <a
                href={button.href}
                style={{
                  display: "inline-block",
                  marginTop: facts ? 4 : 22,
                  padding: "12px 22px",
                  borderRadius: 6,
                  background: colors.button,
                  color: colors.onButton,
                  fontWeight: 700,
                  textDecoration: "none",
                }}
              >
                {button.label}
              </a>
            )}
            {footnote && <p style={small}>{footnote}</p>}
          </div>
          <p style={{ ...small, textAlign: "center" }}>
            {signature[0]}
            <br />
            {signature[1]}
            <br />
            {unsubscribeUrl && (
              <a href={unsubscribeUrl} style={{ color: colors.slate }}>
                Unsubscribe
              </a>
            )}
          </p>
        </div>
      </body>
    </html>,
  );
  return `<!doctype html>${markup}`;
}
