import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { buildArchive } from './archive.ts';

const FOLDER = fileURLToPath(new URL('../../public/sample', import.meta.url));

it('generates exactly the files that are committed', async () => {
  const archive = await buildArchive();
  const committed = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((path) => /\.\w+$/.test(path));
  expect(committed.map((path) => path.replaceAll(sep, '/')).sort()).toEqual(
    [...archive.keys(), 'labelled-queries.csv'].sort(),
  );
  for (const [path, bytes] of archive) expect(readFileSync(join(FOLDER, path)).equals(bytes), path).toBe(true);
});
