// One open document: what is typed, what the server holds, and how the two are joined. It has no clock and no screen.
import type { EditedDocument } from "~/api/content";
import { changedFields, withValue } from "~/site/data-paths";
import { merge, type Side, same } from "~/site/merge";
import { isEarlierShape } from "~/site/naming";
import { RequestError } from "../../client/request";
import type { call } from "../data/call";
import { RescueCopies } from "./rescue-copies";

type Data = EditedDocument["data"];
type Action = "publish" | "unpublish" | "unschedule" | "discard" | "restore";

export interface DraftState {
  /** The document as the server last gave it. */
  saved: EditedDocument;
  /** What is in the fields. */
  data: Data;
  unsaved: boolean;
  failure?: string;
  /** A field was changed here and elsewhere. These are the two outcomes, and nothing is saved until one is chosen. */
  conflict?: Record<Side, Data>;
  /** What changes made elsewhere have done to the fields, until the author has read it. */
  news?: { before: Data; after: Data };
}

export class Draft {
  state: DraftState;
  private listener?: () => void;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly copies: RescueCopies;
  private isOpen = true;
  /** The server's data that the fields were typed over. */
  private base: Data;
  /** Sent with no answer yet, so the server may or may not have it. */
  private sent?: Data;
  /** The saved draft may hold words from elsewhere that are in no revision, in any field but `ownFields`. */
  private holdsOthers = true;
  private readonly ownFields = new Set<string>();

  constructor(
    saved: EditedDocument,
    private readonly server: typeof call,
    storage: () => Storage,
  ) {
    this.state = { saved, data: saved.data, unsaved: false };
    this.base = saved.data;
    this.copies = new RescueCopies(saved.id, storage);
    this.rescue();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    return () => {
      this.listener = undefined;
    };
  };

  /** While it is not open, what is unsaved is left for the next opening. */
  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.update({});
  }

  /** Answers with a function that takes back this change and no later one. */
  set = (path: PropertyKey[], value: unknown): (() => void) => {
    const before = this.state.data;
    const after = withValue(before, path, value) as Data;
    this.type(after);
    return () => {
      this.type(merge(after, this.state.data, before, "mine") as Data);
      // Undo is still offered after the editor is left, when nothing else would save it.
      if (!this.isOpen) void this.save();
    };
  };

  dismissNews = (): void => this.update({ news: undefined });

  /** Resolves once all that was typed has been tried. */
  save(): Promise<void> {
    return this.inTurn(() => this.send());
  }

  /** Saves, then runs an action on exactly the words that were in the fields when it was asked for. */
  act(
    action: (input: { params: { id: string }; body: { version: number } }) => Promise<EditedDocument>,
  ): Promise<EditedDocument> {
    const seen = this.state.data;
    return this.inTurn(async () => {
      await this.send();
      const { saved, data, unsaved, conflict } = this.state;
      if (conflict) throw new RequestError(409, "Choose whose words stay first. Nothing was done.");
      if (!same(saved.data, seen))
        throw new RequestError(
          409,
          unsaved && same(data, seen)
            ? "Your latest changes are not saved yet, so nothing was done."
            : "The text has just changed, so nothing was done. Read it, then try again.",
        );
      try {
        const after = await action({ params: { id: saved.id }, body: { version: saved.version } });
        this.receive(after);
        this.dismissNews();
        return after;
      } catch (error) {
        // Its answer may have been lost, or a colleague got there first. Either way, show what is true now.
        await this.read().catch(() => {});
        throw error;
      }
    });
  }

  /** `act` with one of the document's own routes. */
  post(
    action: Action,
    more?: { at?: string; revision?: string; redirectTo?: string; unlink?: boolean },
  ): Promise<EditedDocument> {
    return this.act(({ params, body }) =>
      this.server(`POST /api/admin/content/:id/${action}`, { params, body: { ...body, ...more } }),
    );
  }

  /** Ends the conflict that is on screen. History gets the loser: theirs when it is saved over, and mine here. */
  choose(winner: Side): Promise<void> {
    const { saved, conflict } = this.state;
    return this.inTurn(async () => {
      if (!conflict || !this.state.conflict) return;
      let kept: Data | undefined;
      while (winner === "theirs" && kept !== this.state.data) {
        kept = this.state.data;
        await this.server("POST /api/admin/content/:id/history", { params: { id: saved.id }, body: { data: kept } });
      }
      this.receive(saved, winner);
      // They may have gone on writing since.
      await this.send(true);
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async read(): Promise<void> {
    this.receive(await this.server("GET /api/admin/content/:id", { params: { id: this.state.saved.id } }));
  }

  private async send(isStale = false): Promise<void> {
    try {
      if (isStale || this.sent || this.state.conflict || this.canRescue()) {
        await this.read();
        this.rescue();
      }
      if (this.state.unsaved && !this.state.conflict) await this.put();
      this.update({ failure: undefined });
    } catch (error) {
      if (error instanceof RequestError && error.status === 409) return this.send(true);
      const isRefusal = error instanceof RequestError && error.isRefusal;
      this.update({ failure: isRefusal ? error.detail : "The server cannot be reached." });
    }
  }

  private async put(): Promise<void> {
    const { saved, data } = this.state;
    const fields = changedFields(this.base, data);
    const amends = !this.holdsOthers || fields.every((field) => this.ownFields.has(field));
    this.sent = data;
    this.update({});
    const after = await this.server("PUT /api/admin/content/:id", {
      params: { id: saved.id },
      body: { data, version: saved.version, amends },
    }).catch((error: unknown) => {
      if (error instanceof RequestError && error.isRefusal) this.sent = undefined;
      throw error;
    });
    this.holdsOthers &&= amends;
    for (const field of fields) this.ownFields.add(field);
    this.base = data;
    this.sent = undefined;
    this.receive(after);
  }

  /** Lays what was typed over the server's document or, if that takes a choice, asks for one. */
  private receive(saved: EditedDocument, winner?: Side): void {
    const { base, sent = base } = this;
    const { data, news } = this.state;
    // In two steps, so that a save that did arrive is not mistaken for a colleague's.
    const outcome = (side: Side): Data => merge(sent, data, merge(base, sent, saved.data, side), side) as Data;
    const outcomes = { mine: outcome("mine"), theirs: outcome("theirs") };
    if (!winner && !same(outcomes.mine, outcomes.theirs)) {
      this.update({ saved, conflict: outcomes });
      return;
    }
    for (const field of changedFields(base, saved.data)) {
      this.holdsOthers = true;
      this.ownFields.delete(field);
    }
    this.base = saved.data;
    this.sent = undefined;
    const after = outcomes[winner ?? "mine"];
    // Taking theirs is no news, and news that is still unread is added to.
    const known = merge(outcomes.mine, data, after, "theirs") as Data;
    const before = news ? (merge(news.after, known, news.before, "mine") as Data) : known;
    this.update({ saved, data: after, conflict: undefined, news: same(before, after) ? undefined : { before, after } });
  }

  private canRescue(): boolean {
    return this.isOpen && !this.state.unsaved && Boolean(this.copies.leftBehind());
  }

  /** Takes up what a closed tab left unsaved, one copy at a time. */
  private rescue(): void {
    const left = this.canRescue() && this.copies.leftBehind();
    if (!left) return;
    const { saved } = this.state;
    const { data, sent, version, base = version === saved.version ? saved.data : {} } = left.copy;
    if (isEarlierShape(saved.id, data) && !isEarlierShape(saved.id, saved.data)) {
      // It cannot be laid over today's page, so History gets it. Until that works, the copy stays.
      const keeping = this.server("POST /api/admin/content/:id/history", { params: { id: saved.id }, body: { data } });
      keeping.then(left.remove, () => {});
      return;
    }
    this.base = base;
    this.sent = sent;
    this.holdsOthers = true;
    this.ownFields.clear();
    left.remove();
    this.update({ data, news: undefined });
    this.receive(saved);
  }

  private type(data: Data): void {
    this.update({ data }, true);
  }

  private update(change: Partial<DraftState>, isTyping = false): void {
    const { base, sent } = this;
    const { saved, data, conflict } = { ...this.state, ...change };
    const unsaved = Boolean(sent || conflict) || !same(data, base);
    this.state = { ...this.state, ...change, unsaved };
    if (this.isOpen || isTyping || this.copies.isKept)
      this.copies.keep(unsaved ? { data, base, sent, version: saved.version } : undefined, this.isOpen);
    this.listener?.();
  }
}
