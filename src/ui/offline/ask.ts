import type { CacheReport, CacheRequest, PageMessage } from '../../offline/types.ts';

/** Browsers end a service worker that is busy for five minutes, and it then never answers. */
const LONGEST_WAIT_MS = 330_000;

/** The answer where there is no service worker, or none that answers: the page itself would not open offline. */
export const NOT_CACHED: CacheReport = { missing: ['index.html'] };

export function ask(worker: ServiceWorker, request: CacheRequest): Promise<CacheReport> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS, NOT_CACHED);
    port1.onmessage = ({ data }: MessageEvent<CacheReport>) => {
      clearTimeout(timer);
      port1.close();
      resolve(data);
    };
    worker.postMessage({ request } satisfies PageMessage, [port2]);
  });
}
