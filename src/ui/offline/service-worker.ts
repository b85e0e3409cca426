import { messageSW } from 'workbox-window';
import type { CacheReport, CacheRequest } from '../../offline/types.ts';

async function ask(request: CacheRequest): Promise<CacheReport> {
  const worker = (await navigator.serviceWorker?.getRegistration())?.active;
  return worker ? messageSW(worker, { request }) : { missing: ['index.html'] };
}

export const checkCache = (): Promise<CacheReport> => ask('check');
export const repairCache = (): Promise<CacheReport> => ask('repair');
