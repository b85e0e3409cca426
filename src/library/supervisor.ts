import { type Remote, wrap } from 'comlink';
import type { Outcome } from './api.ts';

export interface Supervised<T> {
  /**
   * Always settles. A failure's cause is `threw`, `died` (also a failure to load), `timeout` or `ended`. Any failure
   * ends the worker and the other calls in it, since WASM that has failed once is not to be trusted. Nothing is
   * retried here: the next call starts a fresh worker, so restarts are bounded by calls.
   */
  call<R>(work: (remote: Remote<T>) => Promise<R>, timeoutMs: number): Promise<Outcome<R>>;
  /** Ends the worker, and frees its memory. */
  end(): void;
}

interface Running<T> {
  worker: Worker;
  remote: Remote<T>;
  calls: Set<(failure: Outcome<never>) => void>;
}

const TICK_MS = 1000;

/** Time is counted in ticks, not read from the clock, so that a laptop's sleep is not a time-out. */
function afterTimeAwake(ms: number, expire: () => void): () => void {
  const tick = Math.min(ms, TICK_MS);
  let left = ms;
  const timer = setInterval(() => (left -= tick) <= 0 && expire(), tick);
  return () => clearInterval(timer);
}

/** Runs a comlink worker that starts on first use. Comlink alone never settles a call whose worker has died. */
export function supervise<T>(start: () => Worker): Supervised<T> {
  let current: Running<T> | undefined;

  function stop(running: Running<T>, cause: string, message: string): void {
    if (current === running) current = undefined;
    running.worker.terminate();
    for (const fail of running.calls) fail({ ok: false, cause, message });
  }

  function launch(): Running<T> {
    const worker = start();
    const running: Running<T> = { worker, remote: wrap<T>(worker), calls: new Set() };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      stop(running, 'died', event.message || 'A background worker could not be loaded.');
    });
    worker.addEventListener('messageerror', () => stop(running, 'died', 'A reply could not be received.'));
    return running;
  }

  return {
    call<R>(work: (remote: Remote<T>) => Promise<R>, timeoutMs: number) {
      const running = (current ??= launch());
      return new Promise<Outcome<R>>((resolve) => {
        const clearTimer = afterTimeAwake(timeoutMs, () => stop(running, 'timeout', 'It took too long.'));
        const settle = (outcome: Outcome<R>): void => {
          clearTimer();
          running.calls.delete(settle);
          resolve(outcome);
        };
        running.calls.add(settle);
        work(running.remote).then(
          (value) => settle({ ok: true, value }),
          (error: unknown) => stop(running, 'threw', error instanceof Error ? error.message : String(error)),
        );
      });
    },
    end() {
      if (current) stop(current, 'ended', 'It was stopped.');
    },
  };
}
