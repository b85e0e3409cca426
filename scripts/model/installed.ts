import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import type { ModelDescription } from '../../src/embed/description.ts';

export const MODELS = fileURLToPath(new URL('../../public/models', import.meta.url));
/** Under `models`, and present only when the person chose something other than the default. */
export const CHOICE_FILE = 'model.json';

/** The model that a build uses. */
export function installedModel(models = MODELS): ModelDescription {
  const choice = path.join(models, CHOICE_FILE);
  return existsSync(choice) ? (JSON.parse(readFileSync(choice, 'utf8')) as ModelDescription) : DEFAULT_MODEL;
}
