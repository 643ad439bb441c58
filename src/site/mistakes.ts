import type * as z from "zod/mini";

export type FieldPath = PropertyKey[];

export interface Mistake {
  path: FieldPath;
  /** Follows the field's name, as in "is missing". */
  problem: string;
}

/** Counts list entries from 1, as the person who wrote them does. */
export function fieldName(path: FieldPath): string {
  return path.map((step) => (typeof step === "number" ? `entry ${step + 1}` : String(step))).join(" > ");
}

/** What is wrong in one document. Its message is a line for each mistake. */
export class Mistakes extends Error {
  constructor(
    readonly mistakes: Mistake[],
    /** The document's id, or its file. */
    readonly document = "",
  ) {
    super(
      mistakes.map(({ path, problem }) => `${document}: ${[fieldName(path), problem].join(" ").trim()}`).join("\n"),
    );
  }
}

export function mistake(field: string, problem: string): Mistakes {
  return new Mistakes([{ path: [field], problem }]);
}

/** Whatever goes wrong in reading a document is a mistake of that document. */
export function asMistakes(error: unknown, document = ""): Mistakes {
  const unforeseen = { path: [], problem: `cannot be read (${String(error)})` };
  return new Mistakes(error instanceof Mistakes ? error.mistakes : [unforeseen], document);
}

/** Gives what `read` throws the name of its document. */
export function within<Result>(document: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw asMistakes(error, document);
  }
}

export function checked<Data>(schema: z.ZodMiniType<Data>, data: unknown): Data {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new Mistakes(
    result.error.issues.flatMap((issue) => {
      const paths = issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
      return paths.map((path) => ({ path, problem: issue.message }));
    }),
  );
}
