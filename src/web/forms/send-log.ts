import { recall, remember } from "../client/draft";

const mostKept = 10;

interface Send {
  answers: string;
  files?: string;
  key: string;
  /** Whether the server may have stored it. */
  inDoubt: boolean;
}

export interface Attempt {
  key: string;
  /** Of other answers that may have arrived, so that the server can tie this lead to that one. */
  earlierKeys: string[];
  /** Notes that this try stored nothing, which says nothing about the tries before it. */
  refused(): void;
}

/** A form's sends until one is received, kept over a reload. The same answers and files get the same key, and so make one lead. */
export class SendLog {
  private sends: Send[] = JSON.parse(recall("sends") ?? "[]");

  get inDoubt(): boolean {
    return this.sends.some(({ inDoubt }) => inDoubt);
  }

  /** Call it before the request leaves: the page may be reloaded while it is on its way. */
  begin(values: unknown, files?: string): Attempt {
    const answers = JSON.stringify(values);
    // Only the latest can be repeated: to go back to an earlier send is to correct the one that replaced it.
    const latest = [this.sends.findLast(({ inDoubt }) => inDoubt), this.sends.at(-1)];
    const before = latest.find((send) => send?.answers === answers && send.files === files) ?? {
      answers,
      files,
      key: randomKey(),
      inDoubt: false,
    };
    const others = this.sends.filter((send) => send !== before && send.inDoubt).slice(-mostKept);
    this.keep([...others, { ...before, inDoubt: true }]);
    return {
      key: before.key,
      earlierKeys: others.map(({ key }) => key),
      refused: () => this.keep([...others, before]),
    };
  }

  private keep(sends: Send[]): void {
    this.sends = sends;
    remember("sends", JSON.stringify(sends));
  }
}

// Browsers offer `crypto.randomUUID` only over HTTPS.
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
