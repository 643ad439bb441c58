import { action } from "../field-groups";
import { group, labelled, line, paragraph, scene } from "../fields";

const answer = group({ title: line, text: paragraph });
const linkPage = {
  ask: labelled("Question", group({ ...answer.shape, button: line })),
  done: answer,
  invalid: labelled("If the link is wrong or too old", answer),
  unavailable: labelled("If it cannot be saved just now", answer),
};

/** The pages that the links in newsletter mail lead to: the question, and its answers. */
export const newsletter = group({
  confirmPage: group(linkPage),
  unsubscribePage: group({ ...linkPage, untraced: labelled("If the link matches no subscriber", answer) }),
  scene: labelled("Picture", scene),
  wayOn: labelled("Button after an answer", action),
});
