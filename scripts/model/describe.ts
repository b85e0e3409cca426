import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type ModelDescription, WEIGHTS_FILES } from '../../src/embed/description.ts';
import { TOKEN_DIMENSIONS } from '../../src/embed/types.ts';
import { cardField, conventionsOf, type Papers, parsed, USAGE_FILES } from './conventions.ts';
import { fetchFile, readText, type Source } from './source.ts';

const REQUIRED_FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];

interface Config {
  hidden_size?: number;
  /** DistilBERT's name for `hidden_size`. */
  dim?: number;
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

  const hash = createHash('sha256').update(onnx);
  hash.update(JSON.stringify([conventions, papers['tokenizer.json'], papers['tokenizer_config.json']]));
  return {
    id: `${path.posix.basename(source.name)}-${hash.digest('hex').slice(0, 8)}`,
    name: source.name,
    license: cardField(papers, 'license'),
    dimensions,
    ...conventions,
    weights: { cpu, gpu: full ? 'fp32' : undefined },
    megabytes: Math.round(onnx.length / 1e6),
    close: 0,
    reference: [],
  };
}
