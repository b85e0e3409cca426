import { library, useStatus } from '../library-context.ts';
import { checkCache, repairCache, useOffline } from '../offline/index.ts';
import { BACKENDS } from '../parts/status-words.ts';
import { count } from '../parts/wording.ts';
import type { Check } from './check.ts';
import { useProbe } from './use-probe.ts';

export function useCacheCheck(): Check {
  const { state } = useOffline();
  const [report, again] = useProbe(checkCache, state === 'caching');
  if (state === 'unsupported') {
    return {
      state: 'failed',
      title: 'The app cannot be saved for offline use here',
      detail: 'Open it in an ordinary window, not a private one, at an address that starts with https or localhost.',
    };
  }
  if (state === 'caching') return { state: 'checking', title: 'Saving the app and its model on this computer' };
  if (!report) return { state: 'checking', title: 'Checking the saved app and model' };
  if (report.missing.length === 0) {
    return {
      state: 'passed',
      title: 'The app and its model work offline',
      detail: 'Every part is on this computer, and none is damaged.',
    };
  }
  return {
    state: 'failed',
    title: 'The app is not fully saved for offline use',
    detail: `Missing or damaged: ${count(report.missing.length, 'part')}. Connect to the network, then download again.`,
    fix: { label: 'Download again', run: () => again(repairCache) },
  };
}

async function modelAnswers(): Promise<boolean> {
  const results = await library.search({ query: 'when do the halls open' }).catch(() => undefined);
  return results?.meaning === 'on';
}

export function useModelCheck(): Check {
  const { model, embedded } = useStatus();
  const [answers] = useProbe(modelAnswers, `${model.backend} ${embedded > 0}`);
  if (model.backend === 'loading' || answers === undefined)
    return { state: 'checking', title: 'Trying a search by meaning' };
  if (model.backend !== 'unavailable' && (answers || embedded === 0)) {
    return {
      state: 'passed',
      title: 'Search by meaning works',
      detail: `${BACKENDS[model.backend]}, with ${model.name}.`,
    };
  }
  return {
    state: 'failed',
    title: 'Search by meaning is not working',
    detail: 'Stands, companies and keywords are still found.',
    fix: { label: 'Restart the app', run: () => location.reload() },
  };
}

/** Lines that appear only while the browser has something to offer. */
export function useOfferChecks(): Check[] {
  const { install, update } = useOffline();
  const { phase, work } = useStatus();
  const idle = phase === 'ready' && !work;
  const checks: Check[] = [];
  if (install) {
    checks.push({
      state: 'advice',
      title: 'The app is not installed',
      detail: 'Installed, it opens from its own icon, and the browser looks after its storage.',
      fix: { label: 'Install', run: install },
    });
  }
  if (update) {
    checks.push({
      state: 'advice',
      title: 'A newer version is waiting',
      detail: idle
        ? 'Your library is kept. This version works until you choose to update.'
        : 'You can update once the import has finished.',
      fix: idle ? { label: 'Update now', run: update } : undefined,
    });
  }
  return checks;
}
