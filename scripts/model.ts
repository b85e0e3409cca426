import { parseArgs } from 'node:util';
import { installModel } from './model/install.ts';
import { MODELS } from './model/installed.ts';

try {
  const { values } = parseArgs({ options: { model: { type: 'string' } } });
  const model = await installModel(values.model, MODELS);
  console.log(`Model: ${model.name}`);
} catch (error) {
  console.error(`The model was not installed. ${(error as Error).message}`);
  process.exitCode = 1;
}
