import { hasRealAdapter, isWebGpuOnly } from '../embed/webgpu.ts';
import { FileCache } from './file-cache.ts';
import { SECURITY_HEADERS } from './headers.ts';
import type { BuiltFile, CacheReport, CacheRequest, PageMessage } from './types.ts';

/** Makes a service worker keep one build on the device, and serve it from there. It never takes over unasked. */
export function serveOffline(worker: ServiceWorkerGlobalScope, files: BuiltFile[]): void {
  const folder = worker.registration.scope;
  const cache = new FileCache(folder);
  const byPath = new Map(files.map((file) => [file.url, file]));
  const essential = files.filter((file) => !isWebGpuOnly(file.url));
  const usable = async (): Promise<BuiltFile[]> => ((await hasRealAdapter()) ? files : essential);

  const answers: Record<CacheRequest, () => Promise<BuiltFile[]>> = {
    list: () => cache.absent(essential),
    fill: async () => cache.add(await cache.absent(await usable())),
    check: async () => cache.dropDamaged(files).then(async () => cache.absent(await usable())),
    repair: async () => cache.add(await answers.check()),
  };

  /** A rejection discards this service worker, and leaves the one before it in charge. */
  async function install(): Promise<void> {
    const failed = await cache.add(await answers.list());
    if (failed.length > 0) throw new Error(`Could not download ${failed.map((file) => file.url).join(', ')}.`);
  }

  async function activate(): Promise<void> {
    await worker.clients.claim();
    // A second tab still runs the build before, and may yet need its readers. They go with a later update.
    if ((await worker.clients.matchAll()).length <= 1) await cache.keepOnly(files);
  }

  async function find(event: FetchEvent, path: string): Promise<Response> {
    const file = byPath.get(path);
    if (!file) return (await cache.readAnyVersion(event.request.url)) ?? fetch(event.request);
    const kept = await cache.read(file);
    if (kept) return kept;
    // The host may have a newer page by now, which would fail this build's digest and lock the person out.
    if (event.request.mode === 'navigate') return fetch(event.request);
    const response = await cache.download(file);
    event.waitUntil(cache.keep(file, response.clone()));
    return response;
  }

  worker.addEventListener('install', (event) => event.waitUntil(install()));
  worker.addEventListener('activate', (event) => event.waitUntil(activate()));

  worker.addEventListener('fetch', (event) => {
    const { url, method, mode, destination } = event.request;
    if (method !== 'GET' || !url.startsWith(folder)) return;
    const path = decodeURIComponent(url.slice(folder.length).replace(/[?#].*/, '')) || 'index.html';
    // Other pages of the host are not ours to secure.
    if (mode === 'navigate' && !byPath.has(path)) return;
    const response = find(event, path);
    // Other responses go untouched, so that the browser keeps their compiled code.
    event.respondWith(mode === 'navigate' || destination === 'worker' ? response.then(secured) : response);
  });

  worker.addEventListener('message', (event) => {
    const { request } = event.data as PageMessage;
    if (request === 'take-over') return event.waitUntil(worker.skipWaiting());
    const reply = (missing: BuiltFile[]): void =>
      event.ports[0].postMessage({ missing: missing.map((file) => file.url) } satisfies CacheReport);
    event.waitUntil(answers[request]().then(reply, () => reply(essential)));
  });
}

function secured(response: Response): Response {
  // A redirect, such as to a host's sign-in page, cannot be copied.
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) headers.set(name, value);
  return new Response(response.body, { headers });
}
