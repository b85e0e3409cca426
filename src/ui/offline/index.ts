import { keepCached } from './cache.ts';
import { keepInstallOffer } from './install.ts';

export { checkCache, repairCache } from './cache.ts';
export { useOffline, type Offline } from './offline-state.ts';

// Started on import, because the browser may offer to install the app before the first render.
keepInstallOffer();
keepCached();
