export { checkCache, repairCache } from './service-worker.ts';
export { useOffline, type Offline } from './use-offline.ts';
