import { planMerge } from '../../index/part.ts';
import { claimed, released } from '../../store/claims.ts';
import { KEYS } from '../../store/records.ts';
import type { Saved, Store } from '../../store/store.ts';
import { sweep } from '../../store/sweep.ts';
import { listInterrupted } from '../import/interrupted.ts';
import type { Notices } from '../notices.ts';
import type { Rebuilder } from './rebuilder.ts';

/** The work that follows any change to the store. `again` is called when a claim that held some of it back ends. */
export function upkeep(store: Store, rebuilder: Rebuilder, notices: Notices, again: () => void): () => Promise<void> {
  const watched = new Set<string>();

  async function rebuild(): Promise<Saved> {
    const caughtUp = await store.catchUp();
    return caughtUp.ok ? rebuilder.rebuild([...rebuilder.outdated()]) : caughtUp;
  }

  async function watchClaims(): Promise<void> {
    for (const name of await claimed(store.tabs)) {
      if (watched.has(name) || ![KEYS.trash(''), KEYS.drop('')].some((prefix) => name.startsWith(prefix))) continue;
      watched.add(name);
      void released(store.tabs, name).then(() => watched.delete(name) && again());
    }
  }

  return async () => {
    await watchClaims();
    const isStuck = rebuilder.outdated().size > 0 && !notices.check(await store.tabs.locks.request('rebuild', rebuild));
    // These three change nothing that the person sees, and are tried again after the next change if they fail.
    // The sweep waits for rebuilding, which finds its embeddings in the trash, unless that needs the room.
    if (isStuck || rebuilder.outdated().size === 0) await sweep(store);
    await listInterrupted(store);
    await tidyVolumes(store);
  };
}

function tidyVolumes(store: Store): Promise<Saved> {
  return store.commit(({ volumes, obsolete }) => {
    const parts = planMerge(volumes.map(({ part }) => part));
    const merge = volumes.filter(({ part }) => parts.includes(part));
    return merge.length > 0 || obsolete.length > 0 || volumes.some(({ untidy }) => untidy) ? { merge } : undefined;
  });
}
