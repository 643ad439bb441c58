import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { GuidedStart } from "~/api/start";
import { counted } from "~/domain/wording";
import { withValue } from "~/site/data-paths";
import { paths } from "~/site/paths";
import type { PageDocument } from "~/site/schemas/page";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { Form } from "../../ui/form";
import { TickList } from "../../ui/tick-list";
import { documentsQuery } from "../queries";
import { startQuery } from "./offer";
import { StepLayout, type StepProps } from "./step-layout";

/** One after another, since each builds on the site that the last one left. The screen then shows what is true. */
async function inTurn<Item>(items: Item[], change: (item: Item) => Promise<unknown>): Promise<void> {
  try {
    for (const item of items) await change(item);
  } finally {
    await refreshDesk();
  }
}

export function ServicesStep({ done }: StepProps): ReactElement {
  const { data: documents = [] } = useQuery(documentsQuery);
  const services = documents.filter(({ id }) => id.startsWith("service."));
  const [chosen, setChosen] = useState<string[]>();
  const sold = chosen ?? services.filter(({ live }) => live).map(({ id }) => id);
  const changing = services.filter(({ id, live }) => live !== sold.includes(id));
  const testing = changing.find(({ id }) => id === "service.penetration-testing");
  const quotePages = documents.filter(({ id, live }) => id.startsWith("page.quote") && live === testing?.live);
  const update = (): Promise<void> =>
    inTurn([...changing, ...quotePages], ({ id, live, version }) =>
      call(`POST /api/admin/content/:id/${live ? "unpublish" : "publish"}`, { params: { id }, body: { version } }),
    );
  return (
    <StepLayout path={paths.services}>
      <Form
        button={changing.length > 0 ? `Show Only ${counted(sold.length, "Service")}` : "Continue"}
        submit={() => update().then(done)}
      >
        <TickList
          legend="Services that you sell"
          options={services.map(({ id, title, live, hasDraft, changedBy }) => ({
            value: id,
            label: title,
            note: !live && hasDraft && `Comes back with a draft by ${changedBy}`,
          }))}
          ticked={sold}
          onChange={setChosen}
          columns
        />
      </Form>
    </StepLayout>
  );
}

async function takeOff({ id, section }: GuidedStart["samples"][number]): Promise<unknown> {
  const params = { id };
  if (!section) return call("POST /api/admin/content/:id/unpublish", { params });
  const { data, version } = await call("GET /api/admin/content/:id", { params });
  const index = (data as PageDocument).sections.findIndex((one) => one.id === section);
  const hidden = index < 0 ? data : (withValue(data, ["sections", index, "hidden"], true) as typeof data);
  const saved = await call("PUT /api/admin/content/:id", { params, body: { data: hidden, version } });
  return call("POST /api/admin/content/:id/publish", { params, body: { version: saved.version } });
}

export function SamplesStep({ done }: StepProps): ReactElement {
  const samples = useQuery(startQuery).data?.samples ?? [];
  const { data: documents } = useQuery(documentsQuery);
  const options = samples.map(({ id, section, title, edited }) => {
    const draft = documents?.find((entry) => entry.id === id && entry.hasDraft);
    const drafted = draft && `${section ? "Also publishes" : "Has"} a draft by ${draft.changedBy}`;
    return {
      value: id,
      label: id.startsWith("article.") ? `Article: ${title}` : title,
      note: drafted ?? (edited && "Changed since it came with the site"),
    };
  });
  const [chosen, setChosen] = useState<string[]>();
  const ticked = chosen ?? options.filter(({ note }) => !note).map(({ value }) => value);
  const going = samples.filter(({ id }) => ticked.includes(id));
  return (
    <StepLayout path={paths.blog}>
      <Form
        button={going.length > 0 ? `Take Off ${counted(going.length, "Sample")}` : "Continue"}
        submit={() => inTurn(going, takeOff).then(done)}
      >
        {samples.length > 0 ? (
          <TickList legend="Samples to take off" options={options} ticked={ticked} onChange={setChosen} />
        ) : (
          <p role="status" className="rounded-md bg-paper px-4 py-3">
            The sample stories and articles are off the site.
          </p>
        )}
      </Form>
    </StepLayout>
  );
}
