import { createStore, useStore } from '../store.ts';

export interface Offline {
  /** `ready` once every file that the app needs is on the device. */
  state: 'caching' | 'ready' | 'unsupported' | 'failed';
  /** Present when a newer build is downloaded. It reloads the page, so offer it only while nothing is being imported. */
  update?: () => void;
  /** Present when the browser offers to install the app. */
  install?: () => void;
}

const offline = createStore<Offline>({ state: 'caching' });

export function changeOffline(change: Partial<Offline>): void {
  offline.set({ ...offline.get(), ...change });
}

export function useOffline(): Offline {
  return useStore(offline);
}
