import { Copy, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { type Question, type QuestionType, questionTypes } from "~/domain/forms/form";
import { fieldsOf } from "~/domain/forms/released";
import { limits } from "~/domain/limits";
import { Select } from "../fields/choices";
import { MoveTools, offerUndo } from "../fields/entry-tools";
import { idOf, Mistake, Part, Tool, useForm } from "../fields/form-parts";
import { QuestionFields, typeNames } from "./question-fields";

const newId = (): string => `q${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

export function QuestionList({ slug, value }: { slug: string; value: unknown }): ReactElement {
  const { set, toggle } = useForm();
  const questions: Question[] = Array.isArray(value) ? value.map(Object) : [];
  const hasRoom = questions.length < limits.questions;

  /** Leaves only the question at `opened` open, since rows are known by their places. */
  function change(changed: Question[], opened?: number): () => void {
    for (const index of changed.keys()) toggle(`questions.${index}`, index === opened);
    return set(["questions"], changed);
  }
  function insert(at: number, question: Omit<Question, "id">): void {
    flushSync(() => change(questions.toSpliced(at, 0, { ...question, id: newId() }), at));
    const wording = document.getElementById(idOf(`questions.${at}.label`));
    wording?.focus();
    wording?.scrollIntoView({ block: "center" });
  }

  return (
    <div className="grid grid-cols-1 gap-2 py-2">
      <h2 id="field-questions" tabIndex={-1} className="field-label mb-0 font-sans">
        Questions
      </h2>
      {questions.map((question, index) => {
        const { id, type, label, required, hidden, showIf, part } = question;
        const name = label || "New question";
        const isKept = fieldsOf(slug).some(([released]) => released === id);
        const moveTo = (to: number): unknown => change(questions.toSpliced(index, 1).toSpliced(to, 0, question));
        const notes = [
          part && "New part",
          typeNames[type],
          required && "required",
          showIf && "only if",
          hidden && "hidden",
        ];
        return (
          <Part
            key={id}
            stacked
            path={["questions", index]}
            label={name}
            value={{ text: notes.filter(Boolean).join(" · ") }}
            tools={
              <>
                <MoveTools items={questions} index={index} name={name} move={moveTo} />
                <Tool
                  icon={Copy}
                  label={`Duplicate ${name}`}
                  onClick={
                    hasRoom &&
                    (() => insert(index + 1, { ...question, role: undefined, part: undefined, rules: undefined }))
                  }
                />
                <Tool
                  icon={Trash2}
                  label={isKept ? `${name} can be hidden, but not removed` : `Remove ${name}`}
                  onClick={!isKept && (() => offerUndo(name, change(questions.toSpliced(index, 1))))}
                />
              </>
            }
          >
            <QuestionFields question={question} earlier={questions.slice(0, index)} isKept={isKept} />
          </Part>
        );
      })}
      <Mistake path={["questions"]} />
      {hasRoom && (
        <Select
          aria-label="Add a question"
          unlisted="Add a question..."
          options={questionTypes.map((type) => [type, typeNames[type]])}
          onChoose={(type) => insert(questions.length, { type: type as QuestionType, label: "" })}
        />
      )}
    </div>
  );
}
