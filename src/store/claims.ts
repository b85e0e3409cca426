import type { Tabs } from './store.ts';

/** Takes a Web Lock, and gives the function that releases it. The browser releases it if the tab closes or dies. */
export function claim({ locks }: Tabs, name: string): Promise<() => void> {
  return new Promise((granted) => void locks.request(name, () => new Promise<void>((release) => granted(release))));
}

/** The names that any tab has claimed. */
export async function claimed({ locks }: Tabs): Promise<Set<string>> {
  const { held = [] } = await locks.query();
  return new Set(held.flatMap(({ name, mode }) => (name && mode === 'exclusive' ? [name] : [])));
}

export function released({ locks }: Tabs, name: string): Promise<void> {
  return locks.request(name, { mode: 'shared' }, () => undefined);
}
