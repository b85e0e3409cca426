import { fold } from '../../text/fold.ts';
import { runsOf } from './spellings.ts';

const LAST_NUMBER = /\d{1,15}(?=\D*$)/;
const TRIES = 200;

/** Each number of a text, alone and with the run before it. Every spelling of one code ends in the same such pair. */
function numbersOf(text: string): { alone: string; paired: string }[] {
  const runs = runsOf(fold(text)).map((run) => run.replace(/^0+(?=\d)/, ''));
  return runs.flatMap((run, at) =>
    /\d/.test(run) ? { alone: run, paired: at > 0 ? `${runs[at - 1]} ${run}` : run } : [],
  );
}

/** Makes up codes that look like the library's own and that its raw text does not print in any spelling. */
export class AbsentCodes {
  private readonly printed = new Set<string>();

  add(text: string): void {
    for (const { alone, paired } of numbersOf(text)) this.printed.add(alone).add(paired);
  }

  /** The nearest such code after this one, as 4C15 after 4C12: the one most likely to be given a neighbour's answer. */
  after(code: string): string | undefined {
    const digits = LAST_NUMBER.exec(code)?.[0];
    for (let step = 1; digits && step <= TRIES; step++) {
      const next = code.replace(LAST_NUMBER, String(Number(digits) + step).padStart(digits.length, '0'));
      if (!this.printed.has(numbersOf(next).at(-1)?.paired ?? '')) return next;
    }
    return undefined;
  }
}
