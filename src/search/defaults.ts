import { TRADE_SYNONYMS } from './query/trade-synonyms.ts';
import type { SearchSettings } from './types.ts';

export const DEFAULT_SEARCH_SETTINGS: SearchSettings = {
  fusionK: 60,
  rerank: true,
  synonyms: TRADE_SYNONYMS,
  formats: [],
};
