import type { CacheReport, CacheRequest } from '../../offline/types.ts';
import { statusStore } from '../library-context.ts';
import { ask, NOT_CACHED } from './ask.ts';
import { changeOffline } from './offline-state.ts';
import { register, watchForUpdates } from './registration.ts';

let registering: Promise<ServiceWorkerRegistration | undefined> | undefined;

/** Registers once. After a failure, the next call tries again and downloads only what is still absent. */
function ensureRegistered(): void {
  if (registering) return;
  changeOffline({ state: 'caching' });
  registering = register().then(
    (registered) => {
      if (registered) watchForUpdates(registered, (update) => changeOffline({ update }));
      else changeOffline({ state: 'unsupported' });
      return registered;
    },
    () => {
      registering = undefined;
      changeOffline({ state: 'failed' });
      return undefined;
    },
  );
}

/** Makes the request, and then shows whether the app has every file that it cannot do without. */
async function request(what: CacheRequest, stateIfMissing: 'caching' | 'failed' = 'failed'): Promise<CacheReport> {
  const worker = (await registering)?.active;
  if (!worker) return NOT_CACHED;
  const report = await ask(worker, what);
  const { missing } = what === 'list' ? report : await ask(worker, 'list');
  changeOffline({ state: missing.length > 0 ? stateIfMissing : 'ready' });
  return report;
}

/** A page that stays open for days would otherwise not hear of a newer build. */
async function lookForUpdate(): Promise<void> {
  // This fails whenever the host is out of reach, which is no fault in an offline app.
  await (await registering)?.update().catch(() => undefined);
}

/**
 * On a first visit the model goes first. Fetching the whole app beside it would hold up the first search, and would
 * download the model twice.
 */
function afterStartUp(): Promise<void> {
  return new Promise((started) => {
    const look = (): void => {
      if (navigator.serviceWorker?.controller || statusStore.get().model.backend !== 'loading') started();
    };
    statusStore.subscribe(look);
    look();
  });
}

/** Caches the app, now and whenever the network comes back. */
export function keepCached(): void {
  async function fill(): Promise<void> {
    ensureRegistered();
    await request('list', 'caching');
    await request('fill');
  }
  void afterStartUp().then(fill);
  addEventListener('online', () => void fill().then(lookForUpdate));
}

/** Reads every cached file, and compares it with the digest that it was built with. */
export function checkCache(): Promise<CacheReport> {
  return request('check');
}

/** Downloads whatever is absent or damaged, and names what could not be had. */
export async function repairCache(): Promise<CacheReport> {
  ensureRegistered();
  const report = await request('repair');
  // The host may no longer have this build's files, and then its newer build is the repair.
  if (report.missing.length > 0) await lookForUpdate();
  return report;
}
