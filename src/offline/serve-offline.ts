import { PrecacheController } from 'workbox-precaching';
import type { BuiltFile } from './types.ts';

export function serveOffline(worker: ServiceWorkerGlobalScope, files: BuiltFile[]): void {
  const cache = new PrecacheController();
  cache.addToCacheList(files);
  worker.addEventListener('install', cache.install);
}
