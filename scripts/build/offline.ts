import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CONTENT_SECURITY_POLICY, SECURITY_HEADERS } from '../../src/offline/headers.ts';

/** Builds the service worker, and gives it the name and digest of every other file of the build. */
export function offline(): PluginOption {
  let outDir: string;

  async function integrityOf(url: string): Promise<string> {
    const bytes = await readFile(path.join(outDir, url));
    return `sha256-${createHash('sha256').update(bytes).digest('base64')}`;
  }

  return [
    {
      name: 'standfinder:out-dir',
      configResolved: ({ root, build }) => void (outDir = path.resolve(root, build.outDir)),
    },
    policy(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'workers',
      filename: 'service-worker.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        globIgnores: ['_headers'],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        manifestTransforms: [
          async (files) => ({
            manifest: await Promise.all(
              files.map(async (file) => ({ ...file, integrity: await integrityOf(file.url) })),
            ),
          }),
        ],
      },
    }),
  ];
}

/** Covers the first visit, before the service worker can add headers: in the page, and in the file that some hosts read. */
function policy(): Plugin {
  return {
    name: 'standfinder:policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
    ],
    generateBundle() {
      const lines = Object.entries(SECURITY_HEADERS).map(([name, value]) => `  ${name}: ${value}\n`);
      this.emitFile({ type: 'asset', fileName: '_headers', source: `/*\n${lines.join('')}` });
    },
  };
}
