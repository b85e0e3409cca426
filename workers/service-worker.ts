import { serveOffline } from '../src/offline/serve-offline.ts';
import type { BuiltFile } from '../src/offline/types.ts';

declare const self: ServiceWorkerGlobalScope;
/** The build defines this. */
declare const __FILES__: BuiltFile[];

serveOffline(self, __FILES__);
