import { parse as parseToml, TomlError } from "smol-toml";
import { LineCounter, parseDocument, visit } from "yaml";
import { mistake } from "../mistakes";

/** `yaml` starts with the file's opening `---`, so its line numbers are the file's. */
function readYaml(yaml: string): unknown {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps every value as typed: 99.20 does not become 99.2.
  const document = parseDocument(yaml, { schema: "failsafe", lineCounter, prettyErrors: false });
  const refuse = (offset: number, problem: string): never => {
    const { line } = lineCounter.linePos(offset);
    throw mistake(`line ${line} (${yaml.split("\n")[line - 1]?.trim().slice(0, 40)})`, problem);
  };
  const quoteHint = "put double quotes around a value that holds a colon or #, or starts with a symbol";

  for (const { pos, code, message } of document.errors)
    refuse(
      pos[0],
      `cannot be read: ${code === "RESOURCE_EXHAUSTION" ? "it is nested too deeply" : message}; ${quoteHint}`,
    );
  visit(document, {
    // YAML reads "The #1 threat" as "The" and a comment.
    Scalar(_key, { comment, range }) {
      if (range && /^\S/.test(comment ?? "")) refuse(range[0], `would be cut short at the #; ${quoteHint}`);
    },
    Alias: (_key, { range }) => refuse(range?.[0] ?? 0, `starts with *; ${quoteHint}`),
  });
  return document.toJS();
}

function readToml(toml: string): unknown {
  try {
    return parseToml(toml.replace("+++", ""));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw mistake(`line ${error.line}`, `cannot be read: ${error.message.split("\n")[0]}`);
  }
}

const frontMatterForms: [pattern: RegExp, read: (text: string) => unknown][] = [
  [/^(\s*--- *\n(?:.*?\n)??)(?:---|\.\.\.) *(?:\n|$)/s, readYaml],
  [/^(\s*\+\+\+ *\n(?:.*?\n)??)\+\+\+ *(?:\n|$)/s, readToml],
  // JSON is YAML.
  [/^(\s*\{ *\n.*?\n\}) *(?:\n|$)/s, readYaml],
];

/** A file's front matter, in YAML, TOML or JSON, and the rest of it, line for line. */
export function splitFile(source: string): { fields: object; markdown: string } {
  const tidy = source
    .normalize("NFC")
    .replace(/^\uFEFF/, "")
    // Text pasted from a word processor brings no-break spaces, which Markdown and YAML do not count as spaces.
    .replaceAll("\u00A0", " ")
    .split(/\r\n?|\n/)
    // Two spaces break a line. Any others at its end mean nothing.
    .map(
      (line, index, lines) =>
        line.trimEnd() + (line.endsWith("  ") && line.trim() && lines[index + 1]?.trim() ? "  " : ""),
    )
    .join("\n");
  if (/[\0\uFFFD]/.test(tidy)) throw mistake("encoding", "is not UTF-8; save the file again as UTF-8");
  for (const [pattern, read] of frontMatterForms) {
    const [whole, frontMatter] = pattern.exec(tidy) ?? [];
    if (!whole || !frontMatter) continue;
    const fields = read(frontMatter.replace(/ {2}$/gm, "")) || {};
    if (typeof fields !== "object" || Array.isArray(fields))
      throw mistake("front matter", "should be lines such as title: A storm plan");
    return { fields, markdown: tidy.slice(whole.length) };
  }
  if (/^\s*(---|\+\+\+|title:)|^.+\n+--- *\ntitle:/.test(tidy))
    throw mistake("front matter", "is missing; start the file with its fields between two lines of ---");
  return { fields: {}, markdown: tidy };
}
