import { type Remote, wrap } from 'comlink';
import type { LibraryApi } from './api.ts';

/** Starts the library's worker. The page calls this once. */
export function connectLibrary(): Remote<LibraryApi> {
  return wrap<LibraryApi>(new Worker(new URL('../../workers/library.ts', import.meta.url), { type: 'module' }));
}
