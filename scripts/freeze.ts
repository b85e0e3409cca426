// Freezes a small store and a small pack for the tests, where the current format version has none: tsx scripts/freeze.ts
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import { gzipSync } from 'node:zlib';
import { frozenStoreUrl, frozenTab } from '../src/library/testing/frozen.ts';
import { FROZEN_PASSPHRASE, frozenPackUrl, packOf } from '../src/library/testing/packs.ts';
import { PACK_VERSION } from '../src/store/pack/header.ts';
import { FORMAT_VERSION } from '../src/store/records.ts';

/** A frozen copy stands for what people have on their disks, so it is never written over. */
function freeze(url: URL, bytes: Uint8Array): void {
  console.log(`${existsSync(url) ? 'Kept' : 'Wrote'} ${fileURLToPath(url)}`);
  if (!existsSync(url)) writeFileSync(url, bytes);
}

const tab = await frozenTab();
freeze(frozenStoreUrl(FORMAT_VERSION), gzipSync(serialize([...(await tab.profile.records())])));
freeze(frozenPackUrl(PACK_VERSION), await packOf(tab, { passphrase: FROZEN_PASSPHRASE }));
// The tab's workers and timers would keep the process alive.
process.exit();
