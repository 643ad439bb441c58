// Mail programs mark the history under an answer only by habit, so what is not plainly history stays in sight.

const isQuoted = (line: string): boolean => line.startsWith(">");
const rule = /^(_{5,}|-{2,} ?[\p{L} ]* ?-{2,})$/u;
const fromLine = /^\*?(From|De|Von) ?:/;
const dateLine = /^\*?(Sent|Date|Enviado( el)?|Enviada em|Fecha|Envoyé|Gesendet) ?:/;

/** Outlook repeats the earlier mail unmarked, under its headers. */
function repeatedHeadersAt(lines: string[]): number {
  const at = lines.findIndex(
    (line, index) => fromLine.test(line) && lines.slice(index + 1, index + 4).some((next) => dateLine.test(next)),
  );
  if (at < 0) return lines.length;
  const above = lines.slice(0, at).findLastIndex(Boolean);
  return rule.test(lines[above] ?? "") ? above : at;
}

/** Gmail and iPhones end with quoted lines, under "On …, Pat wrote:". Answers between quotes are not history. */
function closingQuoteAt(lines: string[]): number {
  const signature = lines.lastIndexOf("--");
  const own = signature > lines.findLastIndex(isQuoted) ? lines.slice(0, signature) : lines;
  const last = own.findLastIndex((line) => line && !isQuoted(line));
  if (!own.slice(last + 1).some(isQuoted)) return lines.length;
  if (!lines[last]?.endsWith(":")) return last + 1;
  // Gmail wraps a long one.
  const start = [last, last - 1].find((index) => /^(On|El|Em|Le|Am) .*\d/.test(lines[index] ?? ""));
  return start ?? last + 1;
}

export function foldQuotes(whole: string): { text: string; quoted: string } {
  const lines = whole.split("\n").map((line) => line.trimEnd());
  const at = closingQuoteAt(lines.slice(0, repeatedHeadersAt(lines)));
  const joined = (some: string[]): string =>
    some
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
  const [text, quoted] = [joined(lines.slice(0, at)), joined(lines.slice(at))];
  return text ? { text, quoted } : { text: quoted, quoted: "" };
}
