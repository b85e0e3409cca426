import { readFileSync } from 'node:fs';
import path from 'node:path';
import { MODELS } from '../../scripts/model/installed.ts';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import type { Embedder } from '../../src/embed/embedder.ts';
import { openNodeEmbedder } from '../../src/embed/node.ts';
import { Writer } from './corpus.ts';
import { archiveOf, type Material } from './material.ts';

const POOL = 720;
const QUERIES = 45;

export const openEmbedder = (): Promise<Embedder> => openNodeEmbedder(DEFAULT_MODEL, MODELS);

/** The model's whole words, which its vocabulary lists most frequent first. */
export function readVocabulary(): string[] {
  const file = readFileSync(path.join(MODELS, DEFAULT_MODEL.name, 'tokenizer.json'), 'utf8');
  const { vocab } = (JSON.parse(file) as { model: { vocab: Record<string, number> } }).model;
  return Object.keys(vocab).filter((token) => /^[a-z]{2,}$/.test(token));
}

export async function makeMaterial(vocabulary: string[], largest: number): Promise<Material> {
  const embedder = await openEmbedder();
  const material: Material = { vocabulary, pool: [], queries: [] };
  for (const { texts } of archiveOf(material, Math.min(POOL, largest))) {
    for (const { vector, tokens } of await embedder.embedPassages(texts)) {
      material.pool.push({ vector: [...vector], signs: [...tokens.signs] });
    }
  }
  for (const text of new Writer(vocabulary, 2).queries(QUERIES)) {
    const { vector, tokens, words } = await embedder.embedQuery(text);
    material.queries.push({ text, vector: [...vector], tokens: [...tokens], words: [...words] });
  }
  return material;
}
