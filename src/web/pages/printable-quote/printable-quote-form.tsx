import type { ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Question } from "~/domain/forms/form";
import type { Page } from "~/site/pages";
import { paletteCss } from "~/site/palette";
import { paths } from "~/site/paths";
import type { SpecialPages } from "~/site/schemas";
import { pageById, type Site } from "~/site/site";
import { autoCompleteOf, controlName, isWide, partsOf } from "../../forms/layout";
import { imprint } from "../../frame/imprint";
import { LogoPicture, logoPaths } from "../../frame/mark";
import type { RenderedPage } from "../../render-page";
import { SiteContext, useSite } from "../../site-context";
import sheet from "./printable.css?inline";

// A control prints only what fits in its box, and never across pages, so each answer is copied to plain text beside it.
// The tab keeps the answers over a reload, unless the browser blocks its storage.
const printScript = `
const button = document.querySelector("button");
button.hidden = false;
button.onclick = () => print();
const controls = [...document.querySelectorAll("input, textarea")];
const part = ({ type }) => (/^text/.test(type) ? "value" : "checked");
const key = (control) => control.name + (control.id ? "" : control.value);
try {
  const kept = JSON.parse(sessionStorage.paper ?? "{}");
  for (const control of controls) if (kept[key(control)]) control[part(control)] = kept[key(control)];
  addEventListener("input", () => {
    for (const control of controls) kept[key(control)] = control[part(control)];
    sessionStorage.paper = JSON.stringify(kept);
  });
} catch {}
oninput = onpageshow = onbeforeprint = () => {
  for (const copy of document.querySelectorAll(".answer")) copy.textContent = copy.previousElementSibling.value;
};`;

function PaperField({ question }: { question: Question }): ReactElement {
  const { id, type, label, help, required } = question;
  const name = controlName("quote", id);
  const choices = type === "tick" ? [{ id: "yes", label: "Yes" }] : question.choices;
  const caption = (
    <>
      {required ? `${label} *` : label} {help && <small>{help}</small>}
    </>
  );
  // A list that drops down is no use on paper, so every option is shown.
  if (choices?.length) {
    return (
      <fieldset className="wide">
        <legend>{caption}</legend>
        <div className="options">
          {choices.map((option) => (
            <label key={option.id}>
              <input type={type === "choice" ? "radio" : "checkbox"} name={name} value={option.id} />
              {option.label}
            </label>
          ))}
        </div>
      </fieldset>
    );
  }
  return (
    <div className={isWide(question) ? "wide" : undefined}>
      <label htmlFor={name}>{caption}</label>
      {type === "paragraph" ? (
        <textarea id={name} name={name} />
      ) : (
        <input id={name} name={name} type="text" autoComplete={autoCompleteOf(question)} />
      )}
      <p className="answer" />
    </div>
  );
}

function PrintableQuoteForm({ siteUrl, styles }: { siteUrl: string; styles: string }): ReactElement {
  const { meta, path, printable } = pageById(useSite(), "page.quote") as Page & SpecialPages["page.quote"];
  const { company, logo, forms } = useSite();
  const { questions = [] } = forms.find(({ slug }) => slug === "quote") ?? {};
  const parts = partsOf(questions.filter(({ hidden, type }) => !hidden && type !== "files"));
  const onlineForm = siteUrl + path;
  return (
    <html lang="en-US">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${printable.title} | ${company.name}`}</title>
        <meta name="description" content={meta.description} />
        <link rel="canonical" href={siteUrl + paths.printableQuoteForm} />
        <link rel="icon" href={logo ? paths.tabIcon : paths.favicon} />
        <style>{styles}</style>
      </head>
      <body data-imprint={imprint(company)}>
        <nav>
          <a href={onlineForm}>{printable.onlineLink}</a>
          <button type="button" hidden>
            {printable.printButton}
          </button>
        </nav>
        <main>
          <header>
            <div>
              <h1>{printable.title}</h1>
              <p>{printable.intro}</p>
            </div>
            <p className="logo">
              {logo ? (
                <LogoPicture
                  logo={logo}
                  alt={logo.spellsName ? company.name : ""}
                  className={logo.onWhite ? undefined : "on-ink"}
                />
              ) : (
                <svg viewBox="0 0 32 32" aria-hidden="true">
                  <path d={logoPaths.shield} />
                  <path d={logoPaths.wave} />
                </svg>
              )}
              {!logo?.spellsName && company.name}
            </p>
          </header>
          {parts.map((part) => (
            <section key={part.questions[0]?.id}>
              {part.title && <h2>{part.title}</h2>}
              {part.questions.map((question) => (
                <PaperField key={question.id} question={question} />
              ))}
            </section>
          ))}
          <footer>
            <h2>{printable.sendTitle}</h2>
            <p>
              {printable.byEmail} <a href={company.emailHref}>{company.email}</a>, {printable.byPost}{" "}
              {printable.byPhone} <a href={company.phoneHref}>{company.phone}</a>. {printable.online}{" "}
              <a href={onlineForm}>{onlineForm}</a>.
            </p>
            <p>{printable.promise}</p>
          </footer>
        </main>
        <script>{printScript}</script>
      </body>
    </html>
  );
}

/** One file that still works when it is saved, mailed around or printed. */
export function renderPrintableQuoteForm(site: Site, siteUrl: string): RenderedPage {
  const styles = paletteCss(site.palette) + sheet;
  return {
    html: `<!doctype html>${renderToStaticMarkup(
      <SiteContext value={site}>
        <PrintableQuoteForm siteUrl={siteUrl} styles={styles} />
      </SiteContext>,
    )}`,
    frames: [],
    inlineStyles: [styles],
    inlineScripts: [printScript],
  };
}
