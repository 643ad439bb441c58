import type { ReactElement } from "react";
import { type Question, reaches, roleOf } from "~/domain/forms/form";
import type { VisitorForm } from "~/site/forms";
import { controlName, partsOf } from "./layout";
import { QuestionField } from "./question-field";
import type { LeadFormState } from "./use-lead-form";

const urgentHelp = "Say what happened, and when. A few words are enough. Please leave out passwords.";

export function Questions({ form, state }: { form: VisitorForm; state: LeadFormState }): ReactElement[] {
  const { reading, errors, steps, onFiles } = state;
  const { questions, answers, isUrgent } = reading;
  const isAsked = ({ id }: Question): boolean => answers.some((answer) => answer.id === id);
  const ways = questions.filter((question) => reaches(roleOf(question, questions)) && isAsked(question));
  const needOf = (question: Question): string => {
    if (question !== ways[0] || ways.some(({ required }) => required)) return "optional";
    return ways[1]?.type === "email" ? "or email" : "or phone";
  };

  function field(question: Question): ReactElement {
    const role = roleOf(question, questions);
    const isOnlyWay = ways.length === 1 && ways[0] === question;
    const help = isUrgent && role === "message" && question.required ? urgentHelp : question.help;
    return (
      <QuestionField
        key={question.id}
        question={{ ...question, role, help, required: question.required || isOnlyWay }}
        name={controlName(form.slug, question.id)}
        hidden={!isAsked(question)}
        need={needOf(question)}
        error={errors.get(question.id)}
        onFiles={onFiles}
      />
    );
  }

  const parts = partsOf(questions);
  const numbered = parts.filter((part) => part.title && part.questions.some(isAsked));
  return parts.map((part, index) => {
    const key = part.questions[0]?.id;
    const hidden = steps ? index !== steps.part : !part.questions.some(isAsked);
    const fields = <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">{part.questions.map(field)}</div>;
    if (!part.title)
      return (
        <div key={key} hidden={hidden} className={parts.length > 1 ? "mb-7" : undefined}>
          {fields}
        </div>
      );
    return (
      <fieldset key={key} hidden={hidden} className="mb-7 min-w-0 border-b border-line pb-8">
        <legend className="mb-5">
          <h2 className="flex items-baseline gap-3 text-title">
            {!steps && (
              <span className="eyebrow" aria-hidden="true">
                {String(numbered.indexOf(part) + 1).padStart(2, "0")}
              </span>
            )}
            {part.title}
          </h2>
        </legend>
        {fields}
      </fieldset>
    );
  });
}
