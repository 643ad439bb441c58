import type { Extras } from "~/domain/leads/lead";

/** The additions, from the form's own controls. One that was left alone is absent. */
export function readExtras(form: FormData): Extras {
  const [timeZone, ...preferredTimes] = String(form.get("preferredTimes") ?? "").split(" ");
  const bidDueOn = String(form.get("bidDueOn") ?? "");
  return {
    ...(form.has("urgent") && { urgent: true }),
    ...(timeZone && { timeZone, preferredTimes }),
    ...(bidDueOn && { bidDueOn }),
  };
}
