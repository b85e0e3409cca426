import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { KERNELS_FILE } from '../../src/embed/description.ts';

const SOURCE = new URL('../../src/embed/bert/kernels.as', import.meta.url);

/** Compiles the BERT kernels into `models`, unless they are there and newer than their source. */
export async function installKernels(models: string): Promise<void> {
  const target = path.join(models, KERNELS_FILE);
  const built = await stat(target).catch(() => undefined);
  if (built && built.mtimeMs > (await stat(SOURCE)).mtimeMs) return;

  const { compileString } = await import('assemblyscript/asc');
  const { binary, stderr } = await compileString(await readFile(SOURCE, 'utf8'), {
    optimizeLevel: 3,
    runtime: 'stub',
    enable: ['simd', 'relaxed-simd'],
  });
  if (!binary) throw new Error(stderr.toString());
  await mkdir(models, { recursive: true });
  await writeFile(target, binary);
}
