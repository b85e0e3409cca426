import { proxy } from 'comlink';
import type { LabelledReport, Progress, SelfTestReport } from '../../evaluate/types.ts';
import type { Outcome } from '../../library/api.ts';
import { library, statusStore } from '../library-context.ts';
import { createStore } from '../store.ts';
import { toast } from '../toasts.ts';

interface Reports {
  selfTest: SelfTestReport;
  queries: LabelledReport;
}
export type RunName = keyof Reports;

/** Outside React, so that a run goes on and its report stays while the person follows a miss to the search screen. */
export const reportStore = createStore<Partial<Reports>>({});
export const runningStore = createStore<{ name: RunName; progress?: Progress } | undefined>(undefined);

// Reports quote the files, and nothing of those may outlast "Erase everything".
statusStore.subscribe(() => {
  if (statusStore.get().files === 0 && Object.keys(reportStore.get()).length > 0) reportStore.set({});
});

async function run<Name extends RunName>(
  name: Name,
  start: (onProgress: (progress: Progress) => void) => Promise<Outcome<Reports[Name]>>,
): Promise<void> {
  let ended = false;
  runningStore.set({ name });
  try {
    // Progress comes by a channel of its own, so the last of it can arrive after the result.
    const outcome = await start(proxy((progress: Progress) => void (ended || runningStore.set({ name, progress }))));
    if (outcome.ok) reportStore.set({ ...reportStore.get(), [name]: outcome.value });
    else if (outcome.cause !== 'stopped') toast(outcome.message, 'error');
  } finally {
    ended = true;
    runningStore.set(undefined);
  }
}

export const runSelfTest = (everyCase: boolean, ownCases: string): Promise<void> =>
  run('selfTest', (onProgress) => library.selfTest({ everyCase, ownCases }, onProgress));

export const runQueries = (): Promise<void> => run('queries', (onProgress) => library.scoreQueries(onProgress));
