import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { readBertWeights } from '../../src/embed/bert/weights.ts';
import { type ModelDescription, WEIGHTS_FILES } from '../../src/embed/description.ts';
import { readOnnx } from '../../src/embed/onnx-file.ts';
import { TOKEN_DIMENSIONS } from '../../src/embed/types.ts';
import { cardField, conventionsOf, type Papers, parsed, USAGE_FILES } from './conventions.ts';
import { fetchFile, readText, type Source } from './source.ts';

const REQUIRED_FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
const TOKEN_OUTPUTS = ['last_hidden_state', 'token_embeddings'];

interface Config {
  model_type?: string;
  hidden_act?: string;
  position_embedding_type?: string;
  hidden_size?: number;
  /** DistilBERT's name for `hidden_size`. */
  dim?: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  layer_norm_eps: number;
}

/** Defined when our kernels can run these weights. The browser still checks their vectors before it relies on them. */
function bertOf(config: Config, dimensions: number, onnx: Uint8Array): ModelDescription['bert'] {
  const { num_hidden_layers: layers, num_attention_heads: heads, layer_norm_eps: epsilon } = config;
  const plain =
    config.model_type === 'bert' &&
    config.hidden_act === 'gelu' &&
    (config.position_embedding_type ?? 'absolute') === 'absolute';
  if (!plain || (dimensions / heads) % 16 || config.intermediate_size % 16) return undefined;
  try {
    readBertWeights(onnx, layers);
    return { layers, heads, epsilon };
  } catch {
    return undefined;
  }
}

/** A conversion that lacks its usage files takes those of the model that its card names as its base. */
async function usagePapers(source: Source): Promise<Papers> {
  const read = async (from: Source): Promise<Papers> =>
    Object.fromEntries(await Promise.all(USAGE_FILES.map(async (file) => [file, await readText(from, file)] as const)));
  const own = await read(source);
  const base = cardField(own, 'base_model');
  return !own['1_Pooling/config.json'] && base && source.sibling ? read(source.sibling(base)) : own;
}

/** Fetches a model into its folder under `models`, and describes it from its own files. It is not proven yet. */
export async function fetchAndDescribe(source: Source, models: string): Promise<ModelDescription> {
  const at = (file: string): string => path.join(models, source.name, file);
  const papers = await usagePapers(source);
  for (const file of REQUIRED_FILES) {
    if (!(await fetchFile(source, file, at(file)))) throw new Error(`${source.name} has no ${file}.`);
    papers[file] = await readFile(at(file), 'utf8');
  }
  const conventions = conventionsOf(papers);
  const config = parsed(papers, 'config.json') as Config;
  const dimensions = config.hidden_size ?? config.dim ?? 0;
  if (dimensions < TOKEN_DIMENSIONS) throw new Error(`The model needs at least ${TOKEN_DIMENSIONS} dimensions.`);

  const quantised = await fetchFile(source, WEIGHTS_FILES.q8, at(WEIGHTS_FILES.q8));
  const full = await fetchFile(source, WEIGHTS_FILES.fp32, at(WEIGHTS_FILES.fp32));
  if (!quantised && !full) {
    throw new Error(`${source.name} has no ${WEIGHTS_FILES.fp32}. docs/models.md shows how to export one.`);
  }
  const cpu = quantised ? 'q8' : 'fp32';
  const onnx = await readFile(at(WEIGHTS_FILES[cpu]));
  const output = readOnnx(onnx).outputs.find((name) => TOKEN_OUTPUTS.includes(name));
  if (!output) throw new Error(`The model gives no token vectors (${TOKEN_OUTPUTS.join(' or ')}).`);

  const hash = createHash('sha256').update(onnx);
  hash.update(JSON.stringify([conventions, papers['tokenizer.json'], papers['tokenizer_config.json']]));
  return {
    id: `${path.posix.basename(source.name)}-${hash.digest('hex').slice(0, 8)}`,
    name: source.name,
    license: cardField(papers, 'license'),
    dimensions,
    ...conventions,
    output,
    weights: { cpu, gpu: full ? 'fp32' : undefined },
    megabytes: Math.round(onnx.length / 1e6),
    bert: bertOf(config, dimensions, onnx),
    close: 0,
    reference: [],
  };
}
