import type { PageMessage } from '../../offline/types.ts';

/**
 * Resolves once a service worker is in charge, which on a first visit is after it has cached the app.
 * Rejects if that download fails, and gives nothing where the browser allows no service worker.
 */
export async function register(): Promise<ServiceWorkerRegistration | undefined> {
  // The development server builds none.
  if (!import.meta.env.PROD) return undefined;
  const registration = await navigator.serviceWorker?.register('service-worker.js');
  if (!registration) return undefined;
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await reaches(worker, 'activated'))) throw new Error('The app could not be cached.');
  return registration;
}

/** Calls `offer` with a way to switch whenever a newer build is wholly downloaded. Only that call reloads the page. */
export function watchForUpdates(registration: ServiceWorkerRegistration, offer: (update: () => void) => void): void {
  const running = registration.active;

  async function update(): Promise<void> {
    const { waiting } = registration;
    if (waiting) {
      waiting.postMessage({ request: 'take-over' } satisfies PageMessage);
      await reaches(waiting, 'activated');
    }
    location.reload();
  }

  function look(): void {
    // The second case is an update that another tab has accepted.
    if (registration.waiting || registration.active !== running) offer(() => void update());
    registration.installing?.addEventListener('statechange', look);
  }

  registration.addEventListener('updatefound', look);
  navigator.serviceWorker.addEventListener('controllerchange', look);
  look();
}

/** False if the worker is discarded first. */
function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (worker.state === state || worker.state === 'redundant') resolve(worker.state === state);
    };
    worker.addEventListener('statechange', look);
    look();
  });
}
