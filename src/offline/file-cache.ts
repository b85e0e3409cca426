import { integrityOf } from './integrity.ts';
import type { BuiltFile } from './types.ts';

/** As many as a browser opens to one host, less two for the page. */
const DOWNLOADS_AT_ONCE = 4;

/**
 * The app's files, keyed by address and digest. Builds therefore share one cache and never overwrite each other:
 * an update downloads only what changed, and one that breaks half-way leaves the running build whole.
 */
export class FileCache {
  private readonly name: string;

  /** `folder` is the app's address, ending in a slash. Each copy of the app on a host has its own cache. */
  constructor(private readonly folder: string) {
    this.name = `standfinder ${folder}`;
  }

  read(file: BuiltFile): Promise<Response | undefined> {
    return caches.match(this.keyOf(file), { cacheName: this.name, ignoreVary: true });
  }

  /** Finds a file by its address alone, whichever build it came with. */
  readAnyVersion(url: string): Promise<Response | undefined> {
    return caches.match(url, { cacheName: this.name, ignoreSearch: true, ignoreVary: true });
  }

  /** Rejects unless the host sends exactly the built bytes, so that no error page or cut-off file is ever kept. */
  async download(file: BuiltFile): Promise<Response> {
    const response = await fetch(new URL(file.url, this.folder), { integrity: file.integrity, cache: 'no-cache' });
    if (!response.ok) throw new Error(`${file.url} was answered with status ${response.status}.`);
    // Some hosts redirect index.html to the folder, and browsers refuse a redirected response for a page.
    return response.redirected ? new Response(response.body, response) : response;
  }

  async keep(file: BuiltFile, response: Response): Promise<void> {
    await (await caches.open(this.name)).put(this.keyOf(file), response);
  }

  /** Downloads and keeps every file that it can, and returns the others. */
  async add(files: BuiltFile[]): Promise<BuiltFile[]> {
    const failed: BuiltFile[] = [];
    const queue = files.values();
    const lane = async (): Promise<void> => {
      for (const file of queue) {
        await this.download(file)
          .then((response) => this.keep(file, response))
          .catch(() => failed.push(file));
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, lane));
    return failed;
  }

  async absent(files: BuiltFile[]): Promise<BuiltFile[]> {
    const kept = new Set(await this.keys());
    return files.filter((file) => !kept.has(this.keyOf(file)));
  }

  /** A damaged file is worse than an absent one, which is downloaded again when it is needed. */
  async dropDamaged(files: BuiltFile[]): Promise<void> {
    const cache = await caches.open(this.name);
    for (const file of files) {
      const bytes = await this.read(file)
        .then((response) => response?.arrayBuffer())
        .catch(() => undefined);
      if (!bytes || (await integrityOf(bytes)) !== file.integrity) await cache.delete(this.keyOf(file));
    }
  }

  async keepOnly(files: BuiltFile[]): Promise<void> {
    const wanted = new Set(files.map((file) => this.keyOf(file)));
    const cache = await caches.open(this.name);
    await Promise.all((await this.keys()).filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
  }

  private async keys(): Promise<string[]> {
    return (await (await caches.open(this.name)).keys()).map((request) => request.url);
  }

  private keyOf(file: BuiltFile): string {
    return `${new URL(file.url, this.folder)}?${encodeURIComponent(file.integrity)}`;
  }
}
