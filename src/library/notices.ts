import type { Notice, Outcome } from './api.ts';

/** A change that can be taken back. Until `release`, the store keeps what that would need. */
export interface Undoable {
  readonly canKeepBoth: boolean;
  undo(keepBoth: boolean): Promise<Outcome>;
  release(): void;
}

/** What the person has yet to be told. An Undo lasts as long as its notice. */
export class Notices {
  list: Notice[] = [];
  readonly #undoables = new Map<number, Undoable>();
  #lastId = 0;

  constructor(readonly onChange: () => void) {}

  post(notice: Omit<Notice, 'id' | 'undo'>, undoable?: Undoable): number {
    const id = ++this.#lastId;
    if (undoable) this.#undoables.set(id, undoable);
    const others = this.list.filter(({ message, undo }) => undo !== undefined || message !== notice.message);
    this.list = [...others, { ...notice, id, undo: undoable && id, canKeepBoth: undoable?.canKeepBoth }];
    this.onChange();
    return id;
  }

  /** Tells the person of a failure that no call of theirs is waiting for. Gives whether the outcome was good. */
  check(outcome: Outcome<unknown>): boolean {
    if (!outcome.ok) this.post({ tone: 'error', message: outcome.message });
    return outcome.ok;
  }

  dismiss(id: number): void {
    this.#undoables.get(id)?.release();
    this.#undoables.delete(id);
    this.list = this.list.filter((notice) => notice.id !== id);
    this.onChange();
  }

  async undo(id: number, keepBoth = false): Promise<Outcome> {
    const undoable = this.#undoables.get(id);
    if (!undoable) return { ok: false, cause: 'expired', message: 'It is too late to undo that.' };
    // Taken out first, so that a dismissal meanwhile cannot release what is being restored.
    this.#undoables.delete(id);
    const outcome = await undoable.undo(keepBoth);
    this.#undoables.set(id, undoable);
    if (outcome.ok || !this.list.some((notice) => notice.id === id)) this.dismiss(id);
    return outcome;
  }
}

export const countFiles = (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'file' : 'files'}`;
