export interface Offline {
  state: 'caching' | 'ready' | 'unsupported' | 'failed';
  /** Present when a newer build is downloaded. It reloads the page, so offer it only while nothing is being imported. */
  update?: () => void;
  /** Present when the browser offers to install the app. */
  install?: () => void;
}

export function useOffline(): Offline {
  return { state: 'caching' };
}
