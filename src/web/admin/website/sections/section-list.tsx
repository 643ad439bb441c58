import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import type * as z from "zod/mini";
import { isShown, kindLabel, sectionSchema, usualPlace } from "~/sections/section";
import { optionFor, type Schema } from "~/site/field-kinds";
import { ActionButton } from "../../ui/action-button";
import { Badge } from "../../ui/badge";
import { Fields } from "../fields/fields";
import { idOf, Mistake, Part, Tool } from "../fields/form-parts";
import type { SectionEditing } from "./use-sections";

export function SectionList({ sections, actionsAt, addAt, show }: SectionEditing): ReactElement {
  const add = addAt(usualPlace(sections));
  return (
    <div className="-mb-1.5 border-b border-line pb-4">
      <h2 id={idOf("sections")} tabIndex={-1} className="py-2 text-small font-semibold">
        Sections
      </h2>
      <ol className="grid grid-cols-1 gap-2">
        {sections.map((section, index) => {
          const path = ["sections", index];
          const group = optionFor(sectionSchema as Schema as z.ZodMiniUnion, section) as z.ZodMiniObject;
          const actions = actionsAt(index);
          const mark = !isShown(section) && <Badge tone="plain">{section.hidden ? "Hidden" : "Empty"}</Badge>;
          return (
            // By id, so that a row takes the focus along when it moves.
            <li key={section.id}>
              <Part
                path={path}
                value={section}
                label={kindLabel(section)}
                stacked
                mark={mark}
                onOpen={() => show(section.id)}
                tools={actions.slice(0, 2).map((action) => <Tool key={action.word} {...action} />)}
              >
                <div className="flex rounded-md bg-paper">
                  {actions.slice(2).map((action, place) => (
                    <Tool key={place} {...action} worded />
                  ))}
                </div>
                {mark && !section.hidden && <p className="text-sm text-muted">Visitors see it once it has an entry.</p>}
                <Fields group={group} path={path} value={section} />
              </Part>
            </li>
          );
        })}
      </ol>
      <Mistake path={["sections"]} />
      <ActionButton
        id={idOf(`sections.${sections.length}`)}
        icon={Plus}
        busy={!add}
        onClick={add || undefined}
        className="mt-3 w-full"
      >
        {add ? "Add Section" : "This Page Is Full"}
      </ActionButton>
    </div>
  );
}
