import { readdirSync, statSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { installedModel } from '../../scripts/model/installed.ts';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import { type Figure, TABLE_HEAD, tableRow } from './figures.ts';
import { Rig } from './rig.ts';
import { engine } from './rows/engine.ts';
import { formats } from './rows/formats.ts';
import { ingest } from './rows/ingest.ts';
import { throughPage } from './rows/page.ts';
import { recall } from './rows/recall.ts';
import { tasks } from './rows/tasks.ts';

interface Row {
  measure(rig: Rig, size: number, given: string[]): AsyncGenerator<Figure>;
  /** In passages. */
  sizes: number[];
}

const LARGEST = 576_000;

/** In this order, since the later rows add to the libraries that the earlier ones seed. */
const ROWS: Record<string, Row> = {
  ingest: { measure: ingest, sizes: [480] },
  engine: { measure: engine, sizes: [5760, 57_600, LARGEST] },
  page: { measure: throughPage, sizes: [5760, 57_600, LARGEST] },
  tasks: { measure: tasks, sizes: [5760, 57_600] },
  formats: { measure: formats, sizes: [200, 2000] },
  recall: { measure: recall, sizes: [14_400] },
};

function refuse(message: string): never {
  console.error(`${message}\nUsage: npm run bench -- [${Object.keys(ROWS).join('] [')}] [--size N]... [--folder DIR]`);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: 'string', multiple: true }, folder: { type: 'string' } },
});
const sizes = values.size?.map(Number);
if (positionals.some((name) => !Object.hasOwn(ROWS, name))) refuse('There is no such row.');
if (sizes?.some((size) => !Number.isInteger(size) || size < 50)) refuse('A size is a number of passages, 50 or more.');
if (installedModel().id !== DEFAULT_MODEL.id) refuse('The benchmark compares builds on the default model.');

const folder = values.folder && path.resolve(process.env.INIT_CWD ?? '', values.folder);
const given = (folder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
  .map((name) => path.join(folder ?? '', name))
  .filter((name) => statSync(name).isFile())
  .sort();

// The largest library takes minutes to seed, so everything else is printed first.
const jobs = Object.entries(ROWS)
  .filter(([name]) => positionals.length === 0 || positionals.includes(name))
  .flatMap(([name, row]) => (sizes ?? row.sizes).map((size) => ({ name, row, size })))
  .sort((a, b) => Number(a.size >= LARGEST) - Number(b.size >= LARGEST));

const rig = new Rig(Math.max(...(sizes ?? [Infinity])));
const started = performance.now();
try {
  await rig.start();
  console.log(TABLE_HEAD);
  for (const { name, row, size } of jobs) {
    // One failure should not cost the rest of a long run.
    try {
      for await (const figure of row.measure(rig, size, given)) console.log(tableRow(figure));
    } catch (error) {
      console.error(`${name} failed at ${size} passages:`, error);
      process.exitCode = 1;
    }
    rig.withheld = undefined;
  }
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const minutes = ((performance.now() - started) / 60_000).toFixed(1);
  console.log(`\n${machine}; Chromium ${rig.browserVersion}; ${minutes} minutes.`);
} finally {
  await rig.stop();
}
