import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { OwnerError } from "../owner-error";

export async function ask(question: string, { secret = false } = {}): Promise<string> {
  if (!process.stdin.isTTY)
    throw new OwnerError("There is no terminal to ask in. Use ssh -t, or add --domain NAME --email ADDRESS --yes.");
  const output = secret ? new Writable({ write: (_typed, _encoding, done) => done() }) : process.stdout;
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  if (secret) process.stdout.write(`${question} (not shown): `);
  const stopped = new Promise<never>((_resolve, reject) =>
    lines.on("close", () => reject(new OwnerError("\nStopped."))),
  );
  const answer = await Promise.race([lines.question(`${question}: `), stopped]).finally(() => lines.close());
  if (secret) console.log();
  return secret ? answer : answer.trim();
}

/** Asks again, after saying why, until an answer passes its test. */
export async function untilItWorks<Answer>(
  question: () => Promise<Answer>,
  test: (answer: Answer) => unknown,
): Promise<Answer> {
  for (;;) {
    const answer = await question();
    try {
      await test(answer);
      return answer;
    } catch (error) {
      if (!(error instanceof OwnerError)) throw error;
      console.log(error.message);
    }
  }
}

export async function agreeTo(changes: string[], yes: boolean): Promise<void> {
  if (changes.length === 0) return console.log("Nothing needs to change.");
  console.log(["\nSetup will:", ...changes.map((change) => `  - ${change}`), ""].join("\n"));
  if (!yes && !/^y/i.test(await ask("Go ahead? (yes or no)"))) throw new OwnerError("None of that was done.");
}
