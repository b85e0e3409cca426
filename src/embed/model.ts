import { DEFAULT_MODEL } from './default-model.ts';
import type { ModelDescription } from './description.ts';

/** The build defines this as the model that `scripts/model.ts` installed. */
declare const __MODEL__: ModelDescription | undefined;

const installed = typeof __MODEL__ === 'undefined' ? DEFAULT_MODEL : __MODEL__;

/** Rises when the embedder gives other vectors with the same model, so that stored ones are made again. */
const EMBEDDER_VERSION = 1;

export const MODEL: ModelDescription = { ...installed, id: `${installed.id}/${EMBEDDER_VERSION}` };
