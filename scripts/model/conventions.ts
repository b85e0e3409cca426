import type { ModelDescription } from '../../src/embed/description.ts';

/** A model's small files, by path. */
export type Papers = Record<string, string | undefined>;

/** They say how a model is meant to be used. Conversions to ONNX often leave them out. */
export const USAGE_FILES = [
  'README.md',
  'modules.json',
  '1_Pooling/config.json',
  'sentence_bert_config.json',
  'config_sentence_transformers.json',
];

/** Longer windows cost by the square of their length, and passages are far shorter. */
const MOST_TOKENS = 512;

export function parsed<T>(papers: Papers, file: string): T | undefined {
  try {
    return papers[file] === undefined ? undefined : (JSON.parse(papers[file]) as T);
  } catch {
    throw new Error(`The model's ${file} is not valid JSON.`);
  }
}

export function cardField(papers: Papers, field: 'license' | 'base_model'): string | undefined {
  return new RegExp(`^${field}:\\s*(?:- )?([\\w./-]+)`, 'm').exec(papers['README.md'] ?? '')?.[1];
}

function poolingOf(papers: Papers): ModelDescription['pooling'] {
  const modules = parsed<{ type: string }[]>(papers, 'modules.json') ?? [];
  const extra = modules.find(({ type }) => !/\.(Transformer|Pooling|Normalize)$/.test(type));
  if (extra) throw new Error(`The model has a step that Standfinder cannot run: ${extra.type}.`);

  const config = parsed<Record<string, unknown>>(papers, '1_Pooling/config.json');
  if (!config) {
    throw new Error('The model has no 1_Pooling/config.json, so its pooling is unknown. See docs/models.md.');
  }
  const modes = Object.keys(config).filter((key) => key.startsWith('pooling_mode_') && config[key] === true);
  const mode = typeof config.pooling_mode === 'string' ? config.pooling_mode : modes.join(' and ');
  if (/^(pooling_mode_mean_tokens|mean)$/.test(mode)) return 'mean';
  if (/^(pooling_mode_cls_token|cls)$/.test(mode)) return 'cls';
  throw new Error(`Standfinder pools by the mean or by the first token, and the model asks for ${mode || 'neither'}.`);
}

function prefixesOf(papers: Papers): ModelDescription['prefixes'] {
  const { prompts = {} } =
    parsed<{ prompts?: Record<string, string | undefined> }>(papers, 'config_sentence_transformers.json') ?? {};
  const declared = { query: prompts.query ?? '', passage: prompts.passage || prompts.document || '' };
  if (declared.query || declared.passage) return declared;
  // The E5 family states its prefixes only in its card's examples.
  const quoted = (prefix: string): boolean => new RegExp(`["'\`]${prefix}`).test(papers['README.md'] ?? '');
  return quoted('query: ') && quoted('passage: ') ? { query: 'query: ', passage: 'passage: ' } : declared;
}

function tokenLimitOf(papers: Papers): number {
  const limits = [
    parsed<{ max_seq_length?: number }>(papers, 'sentence_bert_config.json')?.max_seq_length,
    parsed<{ model_max_length?: number }>(papers, 'tokenizer_config.json')?.model_max_length,
    parsed<{ max_position_embeddings?: number }>(papers, 'config.json')?.max_position_embeddings,
  ];
  return Math.min(...limits.map((limit) => limit ?? Infinity), MOST_TOKENS);
}

/** How the model's publisher means it to be used. Throws for a model that would be used wrongly. */
export function conventionsOf(papers: Papers): Pick<ModelDescription, 'pooling' | 'prefixes' | 'tokenLimit'> {
  return { pooling: poolingOf(papers), prefixes: prefixesOf(papers), tokenLimit: tokenLimitOf(papers) };
}
