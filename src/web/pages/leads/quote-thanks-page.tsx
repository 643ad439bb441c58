import type { ReactElement } from "react";
import { UrgentNotice } from "../../forms/notices";
import { Hero } from "../../sections/hero";
import { Section } from "../../sections/section";
import { Timeline } from "../../sections/timeline";
import { useCompany, useDocument } from "../../site-context";
import { Actions } from "../../ui/actions";
import { Checklist } from "../../ui/checklist";
import { ContactDetails } from "./contact-details";

export function QuoteThanksPage(): ReactElement {
  const { about, assistance, hero, meta, methodology, nextSteps, noRequest, reference, tested, whyChoose } =
    useDocument("page.quote-thanks");
  return (
    <>
      <Hero {...hero} scene={meta.scene} compact>
        <div className="keep-columns mt-6 grid grid-cols-1 items-center">
          <p id="no-quote" className="col-start-1 row-start-1">
            {noRequest.question}{" "}
            <a href={noRequest.action.href} className="inline-link">
              {noRequest.action.label}
            </a>
          </p>
          <p
            id="quote-reference"
            className="invisible col-start-1 row-start-1 flex h-13 w-72 max-w-full items-center justify-between rounded-md border border-line bg-card px-4 text-small text-muted"
          >
            {`${reference} `}
            <strong className="grow text-right font-mono text-lg text-signal" />
          </p>
        </div>
        <p id="quote-urgent" hidden className="mt-4 font-semibold">
          <UrgentNotice forms={useDocument("forms")} company={useCompany()} />
        </p>
        <p id="quote-notices" className="mt-4 font-semibold wrap-anywhere empty:hidden" />
      </Hero>
      <Section copy={nextSteps} heading="beside" ground="paper">
        <Timeline steps={nextSteps.items} vertical />
      </Section>
      <Section copy={about}>
        <h3 className="mb-8 text-title">{methodology.title}</h3>
        <Timeline steps={methodology.items} />
        <div className="mt-12 grid grid-cols-1 gap-6 md:grid-cols-2 lg:mt-16">
          <div className="card p-6 lg:p-8">
            <h3 className="text-title">{tested.title}</h3>
            <Checklist items={tested.items} className="mt-4" />
          </div>
          <div className="ground-ink rounded-card bg-deep p-6 lg:p-8">
            <h3 className="text-title">{whyChoose.title}</h3>
            <p className="mt-4 text-base leading-relaxed text-muted">{whyChoose.intro}</p>
          </div>
        </div>
      </Section>
      <Section copy={assistance} heading="beside" ground="paper">
        <ContactDetails show={["phone", "email"]} className="sm:grid-cols-2" />
        <Actions actions={assistance.items} className="mt-6" />
      </Section>
    </>
  );
}
