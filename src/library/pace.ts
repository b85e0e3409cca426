import type { Status } from './api.ts';

type Work = NonNullable<Status['work']>;

/** An estimate from less than this would mostly measure start-up. */
const SETTLING_MS = 2000;

/** Estimates time left from the rate since it was made. Amounts are in any one unit: bytes, pages or passages. */
export function pace(): (done: number, left: number) => Work['secondsLeft'] {
  let first: { at: number; done: number } | undefined;
  return (done, left) => {
    first ??= { at: performance.now(), done };
    const elapsed = performance.now() - first.at;
    if (elapsed < SETTLING_MS || done <= first.done) return undefined;
    return Math.ceil(((elapsed / 1000) * left) / (done - first.done));
  };
}
