import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import type { ModelDescription } from '../../src/embed/description.ts';

export const MODELS = fileURLToPath(new URL('../../public/models', import.meta.url));
/** Present only when the person chose a model other than the default. */
export const CHOICE = path.join(MODELS, 'model.json');

/** The model that a build uses. */
export function installedModel(): ModelDescription {
  return existsSync(CHOICE) ? (JSON.parse(readFileSync(CHOICE, 'utf8')) as ModelDescription) : DEFAULT_MODEL;
}
