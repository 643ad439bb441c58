// What staff type, read without the schemas, which are too large to load with the desk.

export const blankAsNull = (given: unknown): unknown => (typeof given === "string" ? given.trim() || null : given);

export function readDollars(given: unknown): unknown {
  if (typeof given !== "string") return given;
  const amount = /^(?:US)?\$? ?(\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:(\.\d\d?)|\.|,00?)?(?: ?USD)?$/i.exec(
    given.normalize("NFKC").trim(),
  );
  return amount ? Number(`${amount[1]?.replace(/\D/g, "")}${amount[2] ?? ""}`) : blankAsNull(given);
}

/** Also as in "$1,500/mo" and "1500 a month". */
export function readMonthlyDollars(given: unknown): unknown {
  return readDollars(
    typeof given === "string" ? given.trim().replace(/(?<=\d) ?((\/ ?|a |per )(mo\.?|month)|monthly)$/i, "") : given,
  );
}
