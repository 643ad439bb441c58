import { useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { type ComponentType, type ReactElement, useEffect, useRef } from "react";
import type { Outcome, GuidedStart as Start } from "~/api/start";
import { type StartStep, startSteps } from "~/domain/start-steps";
import { paths } from "~/site/paths";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { useChange } from "../../data/use-change";
import { type DeskLocation, goTo, linkTo, useDeskLocation } from "../../desk-location";
import { Badge } from "../../ui/badge";
import { Form } from "../../ui/form";
import { LoadState } from "../../ui/load-state";
import { AccountStep } from "./account-step";
import { DetailsStep, LookStep } from "./document-steps";
import { MailStep, TestStep } from "./lead-steps";
import { startQuery } from "./offer";
import { StepFrame, StepLayout, type StepProps } from "./step-layout";
import { SamplesStep, ServicesStep } from "./take-off-steps";

function ImportStep({ done }: StepProps): ReactElement {
  return (
    <StepLayout path={paths.blog}>
      <Form button="Continue" submit={done}>
        <a
          {...linkTo({ section: "website", view: "wordpress" })}
          className="button button-small button-quiet justify-self-start"
        >
          Import from WordPress
        </a>
      </Form>
    </StepLayout>
  );
}

const steps: Record<StartStep, { label: string; title: string; text: string; Step: ComponentType<StepProps> }> = {
  account: {
    label: "Account",
    title: "Your own login",
    text: "Your changes and your replies to leads will carry your name.",
    Step: AccountStep,
  },
  details: {
    label: "Details",
    title: "Your firm’s details",
    text: "Type over the samples. Every page, mail and document follows.",
    Step: DetailsStep,
  },
  look: {
    label: "Look",
    title: "Your logo and colors",
    text: "Pick two colors, and the pages and drawings take them on. A logo is optional.",
    Step: LookStep,
  },
  services: {
    label: "Services",
    title: "What do you sell?",
    text: "The others leave the menus, the cards and the contact form. Tick one again to bring it back.",
    Step: ServicesStep,
  },
  samples: {
    label: "Samples",
    title: "Clear out the samples",
    text: "These are not your firm’s work. Nothing is deleted, so you can reword one later and put it back.",
    Step: SamplesStep,
  },
  import: {
    label: "Old Site",
    title: "Bring your old site",
    text: "If it runs on WordPress, its posts, pages and pictures can move in, and its addresses keep working.",
    Step: ImportStep,
  },
  mail: {
    label: "Lead Mail",
    title: "Who hears of a lead?",
    text: "Each form that a visitor sends is kept under Leads, and mailed in full.",
    Step: MailStep,
  },
  test: {
    label: "Test",
    title: "Send yourself a lead",
    text: "Fill in the contact form as a buyer would, then come back to this tab.",
    Step: TestStep,
  },
};

const placeOf = (step?: StartStep): DeskLocation => ({ section: "website", view: step ? "start" : "launch", step });

function Heading({ eyebrow, title, text }: { eyebrow: string; title: string; text: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }, []);
  return (
    <div className="mb-5">
      <p className="text-sm font-semibold text-accent">{eyebrow}</p>
      <h1 ref={heading} tabIndex={-1} className="mt-1 text-[1.75rem] leading-tight outline-none">
        {title}
      </h1>
      <p className="mt-2 text-muted">{text}</p>
    </div>
  );
}

function Welcome({ inUse, comingSoon }: Start): ReactElement {
  async function begin(field: (name: string) => string): Promise<void> {
    // A colleague may have launched since this screen was drawn.
    const now = await call("GET /api/admin/start");
    if (!now.inUse || inUse) {
      if (!inUse || field("hide")) await call("PATCH /api/admin/launch", { body: { live: false } });
      await call("PATCH /api/admin/start", { body: {} });
    }
    await refreshDesk();
  }
  return (
    <StepLayout>
      <Heading
        eyebrow="Guided start"
        title="Make this site yours"
        text="Watch the site change as you go. Skip any step, and come back whenever you like."
      />
      <ol className="grid gap-2.5">
        {startSteps.map((name, index) => (
          <li key={name} className="flex items-center gap-3 font-semibold">
            <span className="grid size-7 place-items-center rounded-full bg-paper text-sm text-muted">{index + 1}</span>
            {steps[name].title}
          </li>
        ))}
      </ol>
      <Form button="Begin" submit={begin}>
        {inUse && !comingSoon ? (
          <div className="mt-3 grid gap-3">
            <p>This site is in use, so it stays public, and visitors see each step as you save it.</p>
            <label className="choice">
              <input type="checkbox" name="hide" /> Show visitors only a Coming Soon page until I launch
            </label>
          </div>
        ) : (
          <p className="mt-3 rounded-md bg-signal/12 px-4 py-3">
            <strong>{comingSoon ? "Coming Soon is on." : "Beginning turns on Coming Soon."}</strong> Until you launch,
            visitors see one page with your name, phone and a contact form. You see the whole site.
          </p>
        )}
      </Form>
    </StepLayout>
  );
}

function Progress({ start, current }: { start: Start; current: StartStep }): ReactElement {
  return (
    <nav aria-label="Steps" className="ground-white flex items-center gap-x-6 border-b border-line px-3 sm:px-6">
      <ol className="flex grow justify-between lg:justify-start lg:gap-x-3">
        {startSteps.map((name, index) => {
          const isDone = start.steps[name] === "done";
          const rest = isDone ? "bg-success/10 text-success" : "bg-paper";
          return (
            <li key={name}>
              <a
                {...linkTo(placeOf(name))}
                aria-current={name === current ? "step" : undefined}
                className="flex min-h-14 items-center gap-2 px-1.5 font-semibold text-muted -outline-offset-2 hover:text-strong aria-[current]:text-strong"
              >
                <span
                  className={`grid size-7 place-items-center rounded-full text-sm ${name === current ? "bg-ink text-white" : rest}`}
                >
                  {isDone ? <Check size={16} aria-label="Done:" /> : index + 1}
                </span>
                <span className="max-lg:sr-only">{steps[name].label}</span>
              </a>
            </li>
          );
        })}
      </ol>
      <p className="max-xl:hidden">
        <Badge tone={start.comingSoon ? "signal" : "good"}>
          {start.comingSoon ? "Visitors see Coming Soon" : "The site is public"}
        </Badge>
      </p>
    </nav>
  );
}

function CurrentStep({ start }: { start: Start }): ReactElement {
  const { step } = useDeskLocation();
  const name = startSteps.find((name) => (step ? name === step : !start.steps[name])) ?? "test";
  const index = startSteps.indexOf(name);
  const { Step, title, text } = steps[name];

  async function pass(outcome: Outcome): Promise<void> {
    const next = startSteps[index + 1];
    await call("PATCH /api/admin/start", { body: { step: { name, outcome }, closed: !next } });
    goTo(placeOf(next));
    await refreshDesk();
  }
  const skip = useChange("Step", "Skipped", () => pass("skipped"));

  const head = <Heading eyebrow={`Step ${index + 1} of ${startSteps.length}`} title={title} text={text} />;
  const foot = (
    <button type="button" onClick={() => skip.isPending || skip.mutate()} className="inline-link -mt-11 block min-h-11">
      Skip<span className="sr-only"> this step</span>
    </button>
  );
  return (
    <>
      <Progress start={start} current={name} />
      <StepFrame value={{ head, foot }}>
        <Step key={name} done={() => pass("done")} />
      </StepFrame>
    </>
  );
}

export function GuidedStart(): ReactElement {
  const { data, error } = useQuery(startQuery);
  if (!data) return <LoadState what="the guide" error={error} />;
  return (
    <div className="flex flex-col lg:h-[calc(100dvh-var(--spacing-header))]">
      {data.begun ? <CurrentStep start={data} /> : <Welcome {...data} />}
    </div>
  );
}
