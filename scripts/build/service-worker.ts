import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';
import { integrityOf } from '../../src/offline/integrity.ts';
import type { BuiltFile } from '../../src/offline/types.ts';

const SCRIPT = 'service-worker.js';

/** Hosts keep dot files and `_headers` to themselves, and one file that cannot be fetched would fail the whole cache. */
const isServed = (url: string): boolean => url !== SCRIPT && url !== '_headers' && !/(^|\/)\./.test(url);

/** Sorted, so that the same files always give the same service worker, and nobody is offered an empty update. */
export async function listBuiltFiles(folder: string): Promise<BuiltFile[]> {
  const urls = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => normalizePath(path.relative(folder, path.join(entry.parentPath, entry.name))))
    .filter(isServed)
    .sort();
  return Promise.all(
    urls.map(async (url) => ({ url, integrity: await integrityOf(await readFile(path.join(folder, url))) })),
  );
}

/** Once everything else is written, builds the service worker with the name and digest of each file. */
export function serviceWorker(): Plugin {
  return {
    name: 'standfinder:service-worker',
    apply: 'build',
    writeBundle: {
      order: 'post',
      sequential: true,
      async handler() {
        const { root, define, build: app } = this.environment.config;
        const outDir = path.resolve(root, app.outDir);
        await build({
          configFile: false,
          root,
          logLevel: 'warn',
          publicDir: false,
          define: { ...define, __FILES__: JSON.stringify(await listBuiltFiles(outDir)) },
          build: {
            outDir,
            emptyOutDir: false,
            target: app.target,
            // One classic script: it starts soonest, and not every browser has module service workers.
            rolldownOptions: { input: 'workers/service-worker.ts', output: { format: 'iife', entryFileNames: SCRIPT } },
          },
        });
      },
    },
  };
}
