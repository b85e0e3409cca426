import { serveOffline } from '../src/offline/serve-offline.ts';
import type { BuiltFile } from '../src/offline/types.ts';

// The build replaces __WB_MANIFEST with the list of its files.
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: BuiltFile[] };

serveOffline(self, self.__WB_MANIFEST);
