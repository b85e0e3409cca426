import path from 'node:path';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import { type ModelDescription, WEIGHTS_FILES } from '../../src/embed/description.ts';
import { fetchFile, hashOf, type Source } from './source.ts';

const PINNED: Record<string, string> = {
  'config.json': '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7',
  'tokenizer.json': 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  'tokenizer_config.json': '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
  [WEIGHTS_FILES.q8]: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  [WEIGHTS_FILES.fp32]: '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e',
};

export async function holdsDefault(folder: string): Promise<boolean> {
  return (await hashOf(path.join(folder, WEIGHTS_FILES.q8))) === PINNED[WEIGHTS_FILES.q8];
}

/**
 * Fetches the default model's files that are missing or damaged, so with all in place it needs no network. Only
 * WebGPU needs the full weights, so a source may lack them.
 */
export async function installDefault(source: Source, models: string): Promise<ModelDescription> {
  let model = DEFAULT_MODEL;
  for (const [file, sha256] of Object.entries(PINNED)) {
    const target = path.join(models, model.name, file);
    if ((await hashOf(target)) === sha256 || (await fetchFile(source, file, target, sha256))) continue;
    if (file !== WEIGHTS_FILES.fp32) throw new Error(`${source.name} has no ${file}.`);
    model = { ...model, weights: { cpu: model.weights.cpu } };
  }
  return model;
}
