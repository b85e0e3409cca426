import type { Plugin } from 'vite';
import { CONTENT_SECURITY_POLICY, SECURITY_HEADERS } from '../../src/offline/headers.ts';

/**
 * Covers the first visit, before the service worker can add headers: the policy goes into the page, and all the
 * headers into the `_headers` file that Netlify and Cloudflare Pages read.
 */
export function policy(): Plugin {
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
