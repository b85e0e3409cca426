import type { Status } from './api.ts';

/** Progress is sent at most this often. A change of phase, a drop or a notice goes at once. */
const PROGRESS_MS = 250;

/** Sends the status to whoever watches it. */
export class StatusFeed {
  readonly #listeners: ((status: Status) => void)[] = [];
  #sent: Status | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isLooking = false;

  constructor(readonly current: () => Status) {}

  watch(listener: (status: Status) => void): void {
    this.#listeners.push(listener);
    listener(this.current());
  }

  /** Looks once the caller's step is over, so that no half-made state is ever sent. */
  changed(): void {
    if (this.#isLooking) return;
    this.#isLooking = true;
    queueMicrotask(() => {
      this.#isLooking = false;
      const { phase, drops, paused, notices } = this.current();
      const sent = this.#sent;
      if (phase !== sent?.phase || drops !== sent.drops || paused !== sent.paused || notices !== sent.notices)
        this.#send();
      else this.#timer ??= setTimeout(() => this.#send(), PROGRESS_MS);
    });
  }

  #send(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sent = this.current();
    for (const listener of this.#listeners) listener(this.#sent);
  }
}
