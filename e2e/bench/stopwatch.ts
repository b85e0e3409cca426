// Every time is taken inside the page, so that none includes a round trip to the browser.
import type { Locator, Page } from '@playwright/test';
import { App, type MadeFile } from '../app.ts';

interface Phase {
  at: number;
  phase?: string;
  drops: number;
}

declare global {
  /** Every state that the library's status has shown since navigation, and when files were last picked. */
  var watched: { phases: Phase[]; pickedAt: number };
  var stopped: Promise<number>;
}

/** Runs in the page before its own scripts. */
export function watchPhases(): void {
  globalThis.watched = { phases: [], pickedAt: 0 };
  addEventListener('change', ({ timeStamp }) => (watched.pickedAt = timeStamp), true);
  new MutationObserver(() => {
    const { phase, drops } = document.querySelector<HTMLElement>('[data-phase]')?.dataset ?? {};
    watched.phases.push({ at: performance.now(), phase, drops: Number(drops) });
  }).observe(document, { subtree: true, attributeFilter: ['data-phase', 'data-drops'] });
}

async function firstSeen(page: Page, phases: string[], drops: number): Promise<number> {
  const seen = await page.waitForFunction(
    ([phases, drops]) =>
      watched.phases.find((state) => state.drops === drops && phases.includes(state.phase ?? ''))?.at,
    [phases, drops] as const,
    { polling: 100 },
  );
  return (await seen.jsonValue()) as number;
}

/** From the start of navigation until the library is open. */
export const timeOpening = (page: Page): Promise<number> => firstSeen(page, ['reading', 'finishing', 'ready'], 0);

export interface Drop {
  searchable(): Promise<number>;
  /** Embedding and OCR are done too. */
  ready(): Promise<number>;
}

export async function drop(page: Page, picked: MadeFile[] | string[]): Promise<Drop> {
  await timeOpening(page);
  const drops = (await new App(page).count('drops')) + 1;
  await page.getByLabel('Add files', { exact: true }).and(page.locator('input')).setInputFiles(picked);
  const start = await page.evaluate(() => watched.pickedAt);
  return {
    searchable: async () => (await firstSeen(page, ['finishing', 'ready'], drops)) - start,
    ready: async () => (await firstSeen(page, ['ready'], drops)) - start,
  };
}

/** From the next `event` that `act` causes to the end of the first frame in which `selector` matches. */
export async function timeUntil(
  page: Page,
  event: string,
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  await page.evaluate(
    ([event, selector]) => {
      globalThis.stopped = new Promise((resolve, reject) => {
        const started = ({ timeStamp }: Event): void => {
          const look = (): void => {
            const elapsed = (): number => performance.now() - timeStamp;
            // A task queued during a frame runs once that frame is painted.
            if (document.querySelector(selector)) setTimeout(() => resolve(elapsed()));
            else if (elapsed() > 120_000) reject(new Error(`Never shown: ${selector}`));
            else requestAnimationFrame(look);
          };
          requestAnimationFrame(look);
        };
        addEventListener(event, started, { once: true, capture: true });
      });
    },
    [event, selector],
  );
  await act();
  return page.evaluate(() => stopped);
}

export const timeClick = (target: Locator, selector: string): Promise<number> =>
  timeUntil(target.page(), 'pointerup', selector, () => target.click());

/** To the final results, with `within` among them. */
export function timeKeystroke(page: Page, query: string, within = ''): Promise<number> {
  const results = `[data-query=${JSON.stringify(query)}]:not([aria-busy=true]) ${within}`;
  return timeUntil(page, 'input', results, () => page.locator('input[type=search]').first().fill(query));
}
