import { NO_LABELS } from '../evaluate/labels.ts';
import type { Labels } from '../evaluate/types.ts';
import type { Holdings } from '../store/holdings.ts';

export const labelsOf = ({ user }: Holdings): Labels => (user.get('labels') as Labels | undefined) ?? NO_LABELS;
