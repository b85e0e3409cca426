// Freezes a small store of the current format version: tsx scripts/freeze-store.ts
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import { gzipSync } from 'node:zlib';
import { FROZEN_FILES, frozenStoreUrl } from '../src/library/testing/frozen.ts';
import { Profile } from '../src/library/testing/profile.ts';
import { FORMAT_VERSION } from '../src/store/records.ts';

const profile = new Profile();
const tab = await profile.open();
await tab.add(FROZEN_FILES);
const list = tab.api.entries().find((entry) => entry.path === 'show/list.csv')?.document ?? '';
await tab.api.correctFacts([list], { show: 'Provender', year: 2023 });
await tab.api.correctColumns(list, 0, { company: 0, stand: 1 });
await tab.api.changeSettings({ fusionK: 20, author: 'Imre' });
await tab.settle();

const file = fileURLToPath(frozenStoreUrl(FORMAT_VERSION));
writeFileSync(file, gzipSync(serialize([...(await profile.records())])));
console.log(`Wrote ${path.relative('.', file)}`);
// The tab's workers and timers would keep the process alive.
process.exit();
