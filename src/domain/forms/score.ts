import type { Answer, Band, Question } from "./form";

export interface Score {
  score: number;
  /** The most that the questions which were asked could give. */
  outOf: number;
  band?: Band;
}

function mostPoints({ type, choices = [] }: Question): number {
  const points = choices.map(({ points = 0 }) => points);
  const together = choices.reduce((sum, { points = 0, alone }) => sum + (alone ? 0 : Math.max(0, points)), 0);
  return Math.max(type === "choices" ? together : 0, ...points);
}

/** The answers with their weak ones marked and, if any choice carries points, the score. */
export function scored(questions: Question[], bands: Band[], given: Answer[]): { answers: Answer[] } & Partial<Score> {
  if (!questions.some(({ choices }) => choices?.some(({ points }) => points !== undefined))) return { answers: given };
  let [score, outOf] = [0, 0];
  const answers = given.map((answer) => {
    const question = questions.find(({ id }) => id === answer.id) as Question;
    const chosen = question.choices?.filter(({ id }) => [answer.value].flat().includes(id)) ?? [];
    const [points, most] = [chosen.reduce((sum, { points = 0 }) => sum + points, 0), mostPoints(question)];
    const advice = chosen.flatMap(({ advice }) => advice ?? []).join(" ") || undefined;
    score += points;
    outOf += most;
    return points < most || advice ? { ...answer, weak: { points, outOf: most, advice } } : answer;
  });
  const band = bands.toSorted((a, b) => b.from - a.from).find(({ from }) => from <= score);
  return { answers, score, outOf, band };
}

export function adviceIn(answers: Answer[]): { label: string; text: string; advice: string }[] | undefined {
  const advice = answers.flatMap(({ label, text, weak }) => (weak?.advice ? { label, text, advice: weak.advice } : []));
  return advice.length > 0 ? advice : undefined;
}
