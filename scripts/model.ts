import { parseArgs } from 'node:util';
import { installModel } from './model/install.ts';
import { MODELS } from './model/installed.ts';
import { installKernels } from './model/kernels.ts';

try {
  const { values } = parseArgs({ options: { model: { type: 'string' } } });
  const model = await installModel(values.model, MODELS);
  await installKernels(MODELS);
  console.log(`Model: ${model.name}`);
} catch (error) {
  console.error(`The model was not installed. ${(error as Error).message}`);
  process.exitCode = 1;
}
