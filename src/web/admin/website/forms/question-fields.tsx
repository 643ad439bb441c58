import { Plus } from "lucide-react";
import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import type { Choice, Question, QuestionType } from "~/domain/forms/form";
import { limits } from "~/domain/limits";
import { option, question as schema } from "~/site/schemas/form";
import { ActionButton } from "../../ui/action-button";
import { type Option, Select } from "../fields/choices";
import { EntryTools } from "../fields/entry-tools";
import { Fields } from "../fields/fields";
import { idOf, inputFor, inputStyle, Mistake, Part, type Path, useForm } from "../fields/form-parts";

export const typeNames: Record<QuestionType, string> = {
  text: "Short text",
  paragraph: "Long text",
  email: "Email address",
  phone: "Phone number",
  number: "Number",
  date: "Date",
  choice: "One choice",
  choices: "Several choices",
  tick: "Tick box",
  files: "Files",
};

const hasChoices = (type: string): boolean => type === "choice" || type === "choices";

function Pick({ path, label, ...select }: ComponentProps<typeof Select> & { path: Path; label: string }): ReactElement {
  const id = idOf(path.join("."));
  return (
    <div>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <Select {...inputFor({ id })} {...select} />
      <Mistake path={path} />
    </div>
  );
}

const conditionKey = (question: string, is: string | boolean): string => JSON.stringify({ question, is });

function conditionsOn({ id, type, label, choices = [], hidden, required }: Question): Option[] {
  if (hidden) return [];
  if (type !== "tick") return choices.map((choice) => [conditionKey(id, choice.id), `${label} – ${choice.label}`]);
  return (required ? [true] : [true, false]).map((is) => [
    conditionKey(id, is),
    `${label} – ${is ? "ticked" : "not ticked"}`,
  ]);
}

function Choices({ path, type, choices }: { path: Path; type: QuestionType; choices: Choice[] }): ReactElement {
  const { set } = useForm();
  const [typed, setTyped] = useState("");
  const label = typed.trim();
  // Its first words stay its id, which is what a webhook's receiver reads.
  function add(): void {
    if (!label) return;
    let id = label;
    for (let count = 2; choices.some((other) => other.id.toLowerCase() === id.toLowerCase()); count++)
      id = `${label} ${count}`;
    set(path, [...choices, { id, label }]);
    setTyped("");
  }
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="field-label">Choices</legend>
      {choices.map((choice, index) => (
        <Part
          key={choice.id}
          stacked
          path={[...path, index]}
          label={choice.label}
          value={{ text: choice.points !== undefined && `Points: ${choice.points}` }}
          tools={<EntryTools items={choices} index={index} name={choice.label} path={path} canRemove />}
        >
          <Fields
            group={option}
            path={[...path, index]}
            value={choice}
            only={["label", "points", "advice", type === "choices" && "alone"]}
          />
        </Part>
      ))}
      {choices.length < limits.choices && (
        <div className="flex gap-2">
          <input
            id={idOf(path.join("."))}
            aria-label="New choice"
            placeholder="New choice"
            maxLength={190}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={({ key }) => key === "Enter" && add()}
            // Or it would be lost on the way to Publish. A look at another window is not leaving it.
            onBlur={() => document.hasFocus() && add()}
            className={`${inputStyle} min-w-0`}
          />
          <ActionButton icon={Plus} className="shrink-0" onClick={add}>
            Add
          </ActionButton>
        </div>
      )}
      <Mistake path={path} />
    </fieldset>
  );
}

interface QuestionFieldsProps {
  question: Question;
  earlier: Question[];
  /** Other programs read it, so its type and role stay. */
  isKept: boolean;
}

export function QuestionFields({ question, earlier, isKept }: QuestionFieldsProps): ReactElement {
  const { set } = useForm();
  const { type, choices = [], showIf } = question;
  const path = ["questions", earlier.length];
  const conditions = earlier.flatMap(conditionsOn);
  const fields = (...only: (string | false)[]): ReactNode => (
    <Fields group={schema} path={path} value={question} only={only} />
  );
  const retype = (to: string): unknown =>
    set(path, {
      ...question,
      type: to,
      role: undefined,
      rules: undefined,
      choices: hasChoices(to) ? choices : undefined,
    });
  return (
    <>
      {fields("label")}
      {!isKept && (
        <Pick
          path={[...path, "type"]}
          label="Kind of answer"
          value={type}
          options={Object.entries(typeNames)}
          onChoose={retype}
        />
      )}
      {hasChoices(type) && <Choices path={[...path, "choices"]} type={type} choices={choices} />}
      {fields("help", "required", "hidden")}
      {(showIf || conditions.length > 0) && (
        <Pick
          path={[...path, "showIf"]}
          label="Show only if"
          value={showIf ? conditionKey(showIf.question, showIf.is) : ""}
          options={[["", "Always show it"], ...conditions]}
          unlisted="An answer that is no longer above"
          onChoose={(key) => set([...path, "showIf"], key ? JSON.parse(key) : undefined)}
        />
      )}
      {fields(
        !isKept && ["text", "paragraph", "email", "phone"].includes(type) && "role",
        "part",
        hasChoices(type) && "source",
      )}
    </>
  );
}
