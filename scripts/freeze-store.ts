// Freezes a small store of the current format version: tsx scripts/freeze-store.ts
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import { gzipSync } from 'node:zlib';
import { frozenStoreUrl, frozenTab } from '../src/library/testing/frozen.ts';
import { FORMAT_VERSION } from '../src/store/records.ts';

const { profile } = await frozenTab();
const file = fileURLToPath(frozenStoreUrl(FORMAT_VERSION));
writeFileSync(file, gzipSync(serialize([...(await profile.records())])));
console.log(`Wrote ${path.relative('.', file)}`);
// The tab's workers and timers would keep the process alive.
process.exit();
