import { useSyncExternalStore } from 'react';

/** A value that lives outside React, so that a change renders only the components that read it. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** Renders only when the selected value changes. */
export function useStoreValue<T, V extends string | number | boolean | undefined>(
  store: Store<T>,
  select: (value: T) => V,
): V {
  return useSyncExternalStore(store.subscribe, () => select(store.get()));
}
