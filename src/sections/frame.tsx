import type { ReactElement, ReactNode } from "react";
import type * as z from "zod/mini";
import type { SectionCopy } from "~/site/field-groups";
import type { Group } from "~/site/fields";
import { Example } from "~/web/layout/example";
import { RuleNote } from "~/web/layout/rule-note";
import { Section } from "~/web/layout/section";
import { Split } from "~/web/layout/split";
import { Actions } from "~/web/ui/actions";
import { Checklist } from "~/web/ui/checklist";
import { SourceNote } from "~/web/ui/source-note";
import type { framed, Ground, Layout } from "./kind";

export interface FrameProps extends SectionCopy, Partial<z.infer<Group<typeof framed>>> {
  id: string;
  ground: Ground;
  layout: Layout;
  example?: { title: string; note: string };
  children: ReactNode;
}

function LargeFigure({ value, label }: NonNullable<FrameProps["figure"]>): ReactElement {
  return (
    <p className="border-t border-line pt-6 text-base text-muted">
      <strong className="mb-2 block text-display text-strong">{value}</strong> {label}
    </p>
  );
}

/** The heading of a section and whatever may go with any, around what its kind draws. */
export function Frame({ id, ground, layout, scene, example, children: view, ...copy }: FrameProps): ReactElement {
  const { features, figure, source, rule, actions } = copy;
  const children = example ? <Example {...example}>{view}</Example> : view;
  if (!scene && layout.startsWith("heading-")) {
    return (
      <Section id={id} ground={ground} copy={copy} heading={layout === "heading-beside" ? "beside" : "above"}>
        {children}
        {features && <Checklist items={features} className="not-first:mt-6" />}
        {figure && (
          <div className="not-first:mt-10">
            <LargeFigure {...figure} />
          </div>
        )}
        {source && <SourceNote source={source} className="not-first:mt-5" />}
        {rule && <RuleNote rule={rule} className="not-first:mt-10" />}
        {actions && <Actions actions={actions} className="not-first:mt-10" />}
      </Section>
    );
  }
  return (
    <Split id={id} ground={ground} copy={copy} aside={scene ?? children} asideFirst={layout === "text-right"}>
      {scene && children}
      {features && <Checklist items={features} />}
      {figure && <LargeFigure {...figure} />}
      {source && <SourceNote source={source} />}
      {rule && <RuleNote rule={rule} className="mt-3" />}
      {actions && <Actions actions={actions} className="mt-2" />}
    </Split>
  );
}
