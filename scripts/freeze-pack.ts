// Freezes a small pack of the current format version: tsx scripts/freeze-pack.ts
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { frozenTab } from '../src/library/testing/frozen.ts';
import { FROZEN_PASSPHRASE, frozenPackUrl, packOf } from '../src/library/testing/packs.ts';
import { PACK_VERSION } from '../src/store/pack/header.ts';

const file = fileURLToPath(frozenPackUrl(PACK_VERSION));
writeFileSync(file, await packOf(await frozenTab(), { passphrase: FROZEN_PASSPHRASE }));
console.log(`Wrote ${path.relative('.', file)}`);
// The tab's workers and timers would keep the process alive.
process.exit();
