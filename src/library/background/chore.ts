/** Background work that runs once at a time, and once more if it is asked for meanwhile. */
export class Chore {
  #running: Promise<void> | undefined;
  #again = false;

  /** `work` reports its own expected failures; `onEnd` gets whatever it throws. */
  constructor(
    readonly work: () => Promise<void>,
    readonly onEnd: (error?: unknown) => void,
  ) {}

  get busy(): boolean {
    return this.#running !== undefined;
  }

  /** Resolves when a run that began after this call has ended. */
  run(): Promise<void> {
    this.#again = true;
    return (this.#running ??= Promise.resolve().then(() => this.#loop()));
  }

  async #loop(): Promise<void> {
    let failure: unknown;
    try {
      while (this.#again) {
        this.#again = false;
        await this.work();
      }
    } catch (error) {
      failure = error;
    }
    this.#running = undefined;
    this.onEnd(failure);
  }
}
