// Parsing what staff typed or sent. No limit on its shape rules out every slow text, so it also has a deadline.
import { runInNewContext } from "node:vm";
import { limits } from "~/domain/limits";
import { readArticleFile } from "~/site/articles/article-file";
import { tooSlow } from "~/site/articles/body-problems";
import { type BodyReading, readBody } from "~/site/articles/read-body";
import { asMistakes, type Mistake } from "~/site/mistakes";
import { type ProseReading, parseProse } from "~/site/prose";
import { adoptMarkdown } from "./adopt-markdown";

const deadlineMs = limits.parsingSeconds * 1000;

/** Running out of time is a result like any other, so that it is kept and the same text is not waited for twice. */
export function inTime<Result>(
  field: string,
  read: () => Result,
  timeout = deadlineMs,
): Result | { mistakes: Mistake[] } {
  const before = process.cpuUsage();
  try {
    return runInNewContext("read()", { read }, { timeout });
  } catch (error) {
    if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") return { mistakes: asMistakes(error).mistakes };
    // A busy machine is not the text's fault.
    if (process.cpuUsage(before).user / 1000 < deadlineMs / 2) return inTime(field, read, timeout * 2);
    return { mistakes: [{ path: [field], problem: tooSlow }] };
  }
}

export function articleBody(text: string): BodyReading {
  return inTime("body", () => readBody(text));
}

/** The texts of one document, which share the deadline. The last reading is of the first that has a mistake. */
export function prose(texts: string[]): ProseReading[] {
  let readings: ProseReading[] = [];
  const stopped = inTime("", () => {
    readings = [];
    // Links by reference repeat their addresses, so a little text can make a great deal of HTML.
    let room = limits.documentBytes * 4;
    for (const text of texts) {
      const reading = parseProse(text);
      room -= typeof reading === "string" ? reading.length : 0;
      readings.push(room < 0 ? { problem: "makes the page too long; move some of its text to another" } : reading);
      if (typeof readings.at(-1) !== "string") return;
    }
  });
  return stopped ? [...readings, { problem: tooSlow }] : readings;
}

export function articleFile(file: {
  text: string;
  name: string;
}): { fields: Record<string, unknown> } | { mistakes: Mistake[] } {
  return inTime("text", () => {
    const fields = readArticleFile(file.text, file.name);
    const { body } = fields;
    // One that is too long is refused for that.
    const isReadable = typeof body === "string" && body.length <= limits.articleLength;
    return { fields: isReadable ? { ...fields, body: adoptMarkdown(body) } : fields };
  });
}
