export interface Objection {
  fold: "times" | "files";
  message: string;
}

/** What would make an addition untrue or lose it, though the server would take the form. */
export function objectionToExtras(form: HTMLFormElement, hasFiles: boolean): Objection | undefined {
  const { preferredTimes, fileNames, bidDueOn } = form.elements as unknown as Record<string, HTMLInputElement>;
  const [_zone, ...times] = preferredTimes?.value.split(" ") ?? [];
  if (times.some((time) => Date.parse(time) < Date.now()))
    return { fold: "times", message: "A time that you marked has passed. Please remove it." };

  const withdrawn = form.querySelector("#times-withdrawn")?.textContent;
  if (withdrawn) return { fold: "times", message: withdrawn };

  const isAhead = (day: string): boolean => /^20\d\d-/.test(day) && Date.parse(`${day}T24:00`) > Date.now();
  if (bidDueOn?.validity.badInput || (bidDueOn?.value && !isAhead(bidDueOn.value)))
    return { fold: "files", message: "The bid due date needs a month, a day and a four-digit year, today or later." };

  if (!fileNames?.value || hasFiles) return undefined;
  const message = `The reload dropped your files: ${fileNames.value}. Choose them again, or send once more to go without.`;
  fileNames.value = "";
  return { fold: "files", message };
}
