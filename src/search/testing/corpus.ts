import type { PassageEmbedding, QueryEmbedding } from '../../embed/types.ts';
import { PassageIndex } from '../../index/passage-index.ts';
import { buildSegment } from '../../index/segment.ts';
import { emptyVectors, setVector } from '../../index/vectors.ts';
import { cutDocument } from '../../passages/cut.ts';
import { embeddingText, textKey } from '../../passages/embedding-text.ts';
import type { Passage } from '../../passages/types.ts';
import { readFile } from '../../read/read.ts';
import { DEFAULT_SEARCH_SETTINGS } from '../defaults.ts';
import type { Corpus, DocumentInfo, Hit, Marked, SearchSettings } from '../types.ts';

interface Model {
  embedPassages(texts: string[]): Promise<PassageEmbedding[]>;
  embedQuery(text: string): Promise<QueryEmbedding>;
}

interface Options {
  settings?: Partial<SearchSettings>;
  model?: Model;
  /** Files whose vectors have not come yet. */
  waiting?: string[];
}

const DIMENSIONS = 384;

/** A library in memory, built from text files by the real readers, cutter and index. */
export async function corpusOf(
  files: Record<string, string>,
  { settings, model, waiting = [] }: Options = {},
): Promise<Corpus> {
  const index = new PassageIndex(DIMENSIONS, []);
  const documents = new Map<string, DocumentInfo>();
  const texts = new Map<string, Passage[]>();
  const embeddings = new Map<number, PassageEmbedding>();
  for (const [path, text] of Object.entries(files)) {
    const result = await readFile(path, new TextEncoder().encode(text), {});
    if ('failure' in result) throw new Error(result.failure.message);
    const { passages, facts } = cutDocument(path, result.reading.blocks);
    const vectors = emptyVectors(passages.length, DIMENSIONS);
    const embedded = model && !waiting.includes(path) ? await model.embedPassages(passages.map(embeddingText)) : [];
    for (const [position, embedding] of embedded.entries()) {
      setVector(vectors, position, embedding.vector);
      embeddings.set(textKey(embeddingText(passages[position])), embedding);
    }
    index.replace([], [{ segment: buildSegment(path, path, passages), vectors }]);
    documents.set(path, { paths: [path], facts });
    texts.set(path, passages);
  }
  return {
    index,
    documents,
    settings: { ...DEFAULT_SEARCH_SETTINGS, ...settings },
    loadPassages: (refs) => Promise.resolve(refs.map(({ document, ordinal }) => texts.get(document)?.[ordinal])),
    loadTokens: (keys) => Promise.resolve(keys.map((key) => embeddings.get(key)?.tokens)),
    embedQuery: async (text) => model?.embedQuery(text),
  };
}

/** Everything that a hit highlights, as `kind:text`. */
export function marksOf({ heading, row, snippet }: Hit): string[] {
  const pieces: (Marked | undefined)[] = [heading, row?.company, row?.stand, row?.hall, snippet];
  return pieces.flatMap(
    (piece) => piece?.marks.map(({ kind, start, end }) => `${kind}:${piece.text.slice(start, end)}`) ?? [],
  );
}
