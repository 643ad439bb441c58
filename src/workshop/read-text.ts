// Parsing what staff typed or sent. No limit on its shape rules out every slow text, so it also has a deadline.
import { runInNewContext } from "node:vm";
import { limits } from "~/domain/limits";
import { readArticleFile } from "~/site/articles/article-file";
import { tooSlow } from "~/site/articles/body-problems";
import { type BodyReading, readBody } from "~/site/articles/read-body";
import { asMistakes, type Mistake } from "~/site/mistakes";
import { adoptMarkdown } from "./adopt-markdown";

const deadlineMs = limits.parsingSeconds * 1000;

/** Running out of time is a result like any other, so that it is kept and the same text is not waited for twice. */
function inTime<Result>(field: string, read: () => Result, timeout = deadlineMs): Result | { mistakes: Mistake[] } {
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
