// Unsaved typing is also kept in the browser, through a reload, a closed tab or an ended session.
import type { EditedDocument } from "~/api/content";

type Data = EditedDocument["data"];

interface Copy {
  data: Data;
  /** What `data` was typed over, and its version. The previous release kept only the version. */
  base?: Data;
  version: number;
  /** A save that had no answer. */
  sent?: Data;
  /** Until then its tab is taken to be open. One that closes says so, but one that crashes cannot. */
  heldUntil?: number;
}

const holdMs = 10_000;

/** Each opening of a document has a copy of its own, so that two tabs never write over each other. */
export class RescueCopies {
  private readonly key: string;
  private readonly earlier: string[];

  constructor(
    id: string,
    private readonly storage: () => Storage,
  ) {
    this.key = `draft:${id}:${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    this.earlier = this.using(Object.keys)?.filter((key) => `${key}:`.startsWith(`draft:${id}:`)) ?? [];
  }

  /** Whether it is still there: the next opening takes it once it is let go. */
  get isKept(): boolean {
    return Boolean(this.read(this.key));
  }

  keep(copy: Copy | undefined, isOpen: boolean): void {
    const heldUntil = Date.now() + (isOpen ? holdMs : 0);
    this.using((storage) =>
      copy ? storage.setItem(this.key, JSON.stringify({ ...copy, heldUntil })) : storage.removeItem(this.key),
    );
  }

  /** The copy that a tab left behind last, which after a reload is this tab's own. */
  leftBehind(): { copy: Copy; remove(): void } | undefined {
    const [last] = this.earlier
      .map((key) => ({ key, copy: this.read(key) }))
      .flatMap(({ key, copy }) => (copy ? [{ key, copy, until: copy.heldUntil ?? 0 }] : []))
      .filter(({ until }) => until <= Date.now())
      .sort((a, b) => b.until - a.until);
    return last && { copy: last.copy, remove: () => this.using((storage) => storage.removeItem(last.key)) };
  }

  private read(key: string): Copy | undefined {
    return this.using((storage) => JSON.parse(storage.getItem(key) ?? "null"));
  }

  /** Storage that is blocked or full throws. */
  private using<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
