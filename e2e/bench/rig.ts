import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build, defaultClientConditions } from 'vite';
import { files, listen } from '../../scripts/server.ts';
import { DIST, LAUNCH_OPTIONS, VIEWPORT } from '../environment.ts';
import type { Material } from './material.ts';
import type { Engines } from './pages/engines.ts';
import { makeMaterial, readVocabulary } from './real-embeddings.ts';
import { watchPhases } from './stopwatch.ts';

export const APP = '/';
export const STOCK = '/bench/stock.html';
/** Threads and the measuring of memory need these. The stock build gets them too, but not the app's content policy. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const PATIENCE_MS = 600_000;

type Result<Name extends keyof Engines> = Awaited<ReturnType<Engines[Name]>>;

/** Serves the app and its peers from one origin, and opens them in browser profiles that last for the run. */
export class Rig {
  readonly vocabulary = readVocabulary();
  /** The app's files that the server pretends not to have. */
  withheld?: RegExp;
  browserVersion = '';
  scratch = '';
  #server?: Server;
  #material?: Material;

  constructor(readonly largest: number) {}

  async start(): Promise<void> {
    this.scratch = await mkdtemp(path.join(tmpdir(), 'standfinder-bench-'));
    const root = path.join(import.meta.dirname, 'pages');
    await build({
      root,
      base: '/bench/',
      configFile: false,
      logLevel: 'error',
      resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
      worker: { format: 'es' },
      build: {
        outDir: this.#site('bench'),
        target: 'es2023',
        assetsInlineLimit: 0,
        reportCompressedSize: false,
        rollupOptions: { input: ['stock.html', 'engines.html'].map((page) => path.join(root, page)) },
      },
    });
    const [app, peers] = [files(DIST), files(this.#site(), ISOLATION)];
    const answer = (request: IncomingMessage, response: ServerResponse): void => {
      const { url = '' } = request;
      if (this.withheld?.test(url)) response.writeHead(404).end();
      else (url.startsWith('/bench/') ? peers : app)(request, response);
    };
    this.#server = await listen(answer, 0);
  }

  async stop(): Promise<void> {
    this.#server?.close();
    await rm(this.scratch, { recursive: true, force: true });
  }

  /** Starts a browser on the named profile, opens a page, and closes the browser after the work. */
  async visit<T>(profile: string, address: string, work: (page: Page) => Promise<T>): Promise<T> {
    const context = await chromium.launchPersistentContext(path.join(this.scratch, profile), {
      ...LAUNCH_OPTIONS,
      args: [...LAUNCH_OPTIONS.args, '--enable-blink-features=ForceEagerMeasureMemory'],
      viewport: VIEWPORT,
      serviceWorkers: 'block',
    });
    try {
      this.browserVersion = context.browser()?.version() ?? '';
      context.setDefaultTimeout(PATIENCE_MS);
      // tsx wraps named functions in this call, and those given to `evaluate` take it into the page.
      await context.addInitScript('globalThis.__name = (named) => named');
      await context.addInitScript(watchPhases);
      const [page] = context.pages();
      const failure = new Promise<never>((_, reject) => page.on('pageerror', reject));
      const { port } = this.#server?.address() as AddressInfo;
      return await Promise.race([failure, page.goto(`http://127.0.0.1:${port}${address}`).then(() => work(page))]);
    } finally {
      await context.close();
    }
  }

  async material(): Promise<Material> {
    if (!this.#material) {
      this.#material = await makeMaterial(this.vocabulary, this.largest);
      await writeFile(this.#site('bench/material.json'), JSON.stringify(this.#material));
    }
    return this.#material;
  }

  /** Runs one of the engines page's functions in a browser of its own. */
  async engine<Name extends keyof Engines>(profile: string, name: Name, size: number): Promise<Result<Name>> {
    await this.material();
    const result = await this.visit(profile, '/bench/engines.html', async (page) => {
      await page.waitForFunction('window.engines');
      return page.evaluate<unknown>(`engines.${name}(${size})`);
    });
    return result as Result<Name>;
  }

  /** The name of a profile that holds a library of this size. It is made once. */
  async seeded(seed: 'seedApp' | 'seedStock' | 'seedMiniSearch', size: number): Promise<string> {
    const profile = `${seed}-${size}`;
    if (!existsSync(path.join(this.scratch, profile))) {
      const made = await this.engine(profile, seed, size);
      if (made && made !== size) throw new Error(`The app cut ${made} passages where its peers have ${size}.`);
    }
    return profile;
  }

  #site(file = ''): string {
    return path.join(this.scratch, 'site', file);
  }
}
