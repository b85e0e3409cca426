/** Writes the sample archive into public/sample: `npx tsx scripts/sample/generate.ts`. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildArchive } from './archive.ts';

const folder = fileURLToPath(new URL('../../public/sample', import.meta.url));
const archive = await buildArchive();
for (const [path, bytes] of archive) {
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), bytes);
}
console.log(`Wrote ${archive.size} files to ${folder}`);
