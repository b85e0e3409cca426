import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

export interface MadeFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function file(name: string, content: string | Uint8Array): MadeFile {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

/** `searchable` is reached once every file is read, whether or not embedding and OCR have finished. */
const PHASES = { open: /^(reading|finishing|ready)$/, searchable: /^(finishing|ready)$/, ready: /^ready$/ };
const LISTS = { fused: /fused/i, keyword: /BM25/i, vector: /vector/i };
const PATIENT = { timeout: 150_000 };

/** One tab of the app, driven as a person would drive it. */
export class App {
  readonly library: Locator;
  readonly searchBox: Locator;
  readonly results: Locator;
  readonly answer: Locator;
  /** Uncaught errors, errors on the console and requests to other origins. */
  private problems: string[] = [];
  private allowed: RegExp[] = [];

  constructor(readonly page: Page) {
    this.library = page.getByRole('status', { name: 'Library', exact: true });
    this.searchBox = page.getByRole('searchbox', { name: 'Search', exact: true });
    this.results = page.locator('[data-query]');
    this.answer = page.locator('[data-answer]');

    page.on('pageerror', (error) => this.problems.push(`Uncaught: ${error.message}`));
    page.on('console', (message) => {
      if (message.type() === 'error') this.problems.push(`Console: ${message.text()} (${message.location().url})`);
    });
    page.context().on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url())) this.problems.push(`Foreign: ${request.url()}`);
    });
  }

  async open(url = './'): Promise<void> {
    await this.page.goto(url);
    await this.until('open');
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.until('open');
  }

  /** Picks files, made in the test or named by path, and waits until they are searchable unless told otherwise. */
  async add(files: MadeFile[] | string[], until: keyof typeof PHASES = 'searchable'): Promise<void> {
    const drops = await this.count('drops');
    await this.page.getByLabel('Add files', { exact: true }).and(this.page.locator('input')).setInputFiles(files);
    await expect(this.library).toHaveAttribute('data-drops', String(drops + 1));
    await this.until(until);
  }

  async until(phase: keyof typeof PHASES): Promise<void> {
    await expect(this.library).toHaveAttribute('data-phase', PHASES[phase], PATIENT);
  }

  /** Needs `test.use({ serviceWorkers: 'allow' })`. */
  async untilCached(): Promise<void> {
    await expect(this.library).toHaveAttribute('data-offline', 'ready', PATIENT);
  }

  async count(what: 'drops' | 'files' | 'passages'): Promise<number> {
    return Number(await this.library.getAttribute(`data-${what}`));
  }

  /** Types a query, and waits for its final results. */
  async search(query: string): Promise<void> {
    await this.searchBox.fill(query);
    await expect(this.results).toHaveAttribute('data-query', query);
    await expect(this.results).not.toHaveAttribute('aria-busy', 'true');
  }

  hits(list: keyof typeof LISTS = 'fused'): Locator {
    return this.results.getByRole('list', { name: LISTS[list] }).locator('[data-file]');
  }

  /** The file name of each hit, best first. */
  hitFiles(list: keyof typeof LISTS = 'fused'): Promise<string[]> {
    return this.hits(list).evaluateAll((hits) => hits.map((hit) => hit.getAttribute('data-file') ?? ''));
  }

  /** For a test that causes a fault on purpose. */
  allowError(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  expectClean(): void {
    expect(this.problems.filter((problem) => !this.allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
  }
}

/** `app` is open on an empty library; `unopenedApp` lets a test prepare the page first. Both demand a clean console. */
export const test = base.extend<{ unopenedApp: App; app: App }>({
  unopenedApp: async ({ page }, use) => {
    const app = new App(page);
    await use(app);
    app.expectClean();
  },
  app: async ({ unopenedApp }, use) => {
    await unopenedApp.open();
    await use(unopenedApp);
  },
});
