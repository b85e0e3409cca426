import { DEFAULT_MODEL } from './default-model.ts';
import type { ModelDescription } from './description.ts';

/** The build defines this as the model that `scripts/model.ts` installed. */
declare const __MODEL__: ModelDescription | undefined;

export const MODEL: ModelDescription = typeof __MODEL__ === 'undefined' ? DEFAULT_MODEL : __MODEL__;
