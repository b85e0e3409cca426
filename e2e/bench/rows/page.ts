import type { Page } from '@playwright/test';
import { App, file } from '../../app.ts';
import { Writer } from '../corpus.ts';
import { counted, type Figure, median, percentile } from '../figures.ts';
import { megabytesInUse } from '../pages/memory.ts';
import { APP, type Rig, STOCK } from '../rig.ts';
import { drop, timeKeystroke, timeOpening } from '../stopwatch.ts';

/** The size of a typical archive. At ten times this, the engines are compared without their screens. */
const LARGEST_FOR_STOCK = 5760;
const LARGE = 57_600;
const REOPENINGS = 3;
const IMPORTED = 1440;

/** Each query is typed in three steps, the first two ending wherever they fall. */
function keystrokes(queries: string[]): string[] {
  const steps = queries.flatMap((query) =>
    [0.4, 0.7, 1].map((share) => query.slice(0, Math.ceil(query.length * share))),
  );
  return [...new Set(steps)];
}

async function p95(page: Page, typed: string[], keepGoing = () => Promise.resolve(true)): Promise<number> {
  const times = [];
  for (const query of typed) {
    times.push(await timeKeystroke(page, query));
    if (!(await keepGoing())) break;
  }
  return percentile(times, 0.95);
}

export async function* throughPage(rig: Rig, size: number): AsyncGenerator<Figure> {
  const writer = new Writer(rig.vocabulary, 4);
  const typed = keystrokes(writer.queries(30));

  /** Each reopening is in a browser that has just started. */
  async function measure(profile: string, address: string): Promise<{ reopen: number; p95: number; memory: number }> {
    const openings: number[] = [];
    while (openings.length < REOPENINGS - 1) openings.push(await rig.visit(profile, address, timeOpening));
    return rig.visit(profile, address, async (page) => {
      openings.push(await timeOpening(page));
      if ((await new App(page).count('passages')) < size) throw new Error(`${profile} opened without its passages.`);
      await timeKeystroke(page, 'warming up');
      return { reopen: median(openings), p95: await p95(page, typed), memory: await page.evaluate(megabytesInUse) };
    });
  }

  const profile = await rig.seeded('seedApp', size);
  const ours = await measure(profile, APP);
  const stock = size <= LARGEST_FOR_STOCK ? await measure(await rig.seeded('seedStock', size), STOCK) : undefined;
  const against = (value: number | undefined, target?: number): Partial<Figure> =>
    value === undefined ? {} : { peer: { name: 'stock', value }, target };
  const target = size === LARGE ? 100 : undefined;

  const at = `${counted(size)} passages:`;
  yield { work: `${at} reopening the app`, ours: ours.reopen, ...against(stock?.reopen, 2) };
  yield { work: `${at} keystroke to painted results, p95`, ours: ours.p95, target, ...against(stock?.p95, 2) };
  const memory = { ours: ours.memory, unit: 'MB', target: size > LARGE ? 2048 : undefined } as const;
  yield { work: `${at} the app's memory after searching`, ...memory, ...against(stock?.memory) };
  if (size > LARGE) return;

  const duringImport = await rig.visit(profile, APP, async (page) => {
    await timeKeystroke(page, 'warming up');
    const documents = [...writer.archive(Math.min(IMPORTED, size), 'new ')];
    const dropped = await drop(
      page,
      documents.map(({ name, content }) => file(name, content)),
    );
    const ms = await p95(page, typed, async () => (await new App(page).library.getAttribute('data-phase')) !== 'ready');
    await dropped.ready();
    return ms;
  });
  yield { work: `${at} keystroke during an import, p95`, ours: duringImport, target };
}
