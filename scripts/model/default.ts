import path from 'node:path';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import { WEIGHTS_FILES } from '../../src/embed/description.ts';
import { fetchFile, hashOf, type Source } from './source.ts';

export const PINNED: Record<string, string> = {
  'config.json': '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7',
  'tokenizer.json': 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  'tokenizer_config.json': '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
  [WEIGHTS_FILES.q8]: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  [WEIGHTS_FILES.fp32]: '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e',
};

/** Fetches the default model's files that are missing or damaged, so with all in place it needs no network. */
export async function installDefault(source: Source, models: string): Promise<void> {
  for (const [file, sha256] of Object.entries(PINNED)) {
    const target = path.join(models, DEFAULT_MODEL.name, file);
    if ((await hashOf(target)) === sha256) continue;
    if (!(await fetchFile(source, file, target, sha256))) throw new Error(`${source.name} has no ${file}.`);
  }
}
