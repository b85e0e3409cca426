import { readFileSync } from 'node:fs';
import { DEFAULT_MODEL } from '../../../src/embed/default-model.ts';
import { PassageIndex } from '../../../src/index/passage-index.ts';
import { buildSegment } from '../../../src/index/segment.ts';
import { cosineAt, emptyVectors, setVector } from '../../../src/index/vectors.ts';
import { Writer } from '../corpus.ts';
import { counted, type Figure } from '../figures.ts';
import { openEmbedder } from '../real-embeddings.ts';
import type { Rig } from '../rig.ts';

const QUERIES = 200;
const DEPTH = 10;

function sentencesIn(files: string[]): string[] {
  const text = files.map((name) => readFileSync(name, 'utf8')).join('\n');
  return [...new Set(text.split(/(?<=[.!?])\s+|\n/).filter((sentence) => /^.{40,300}$/.test(sentence)))];
}

/** Nothing here is timed, so it runs under Node. Every vector is the model's own, for a different text. */
export async function* recall(rig: Rig, size: number, given: string[]): AsyncGenerator<Figure> {
  const real = sentencesIn(given.filter((name) => /\.(txt|md|jsonl)$/i.test(name)));
  const writer = new Writer(rig.vocabulary, 5);
  const isReal = real.length >= size + QUERIES;
  const texts = isReal ? real.slice(0, size) : Array.from({ length: size }, () => writer.words(20));
  const queries = isReal ? real.slice(-QUERIES).map((text) => text.split(' ', 8).join(' ')) : writer.queries(QUERIES);

  const embedder = await openEmbedder();
  const { dimensions } = DEFAULT_MODEL;
  const vectors = emptyVectors(size, dimensions);
  for (const [position, text] of texts.entries()) {
    setVector(vectors, position, (await embedder.embedPassages([text]))[0].vector);
  }
  const segment = buildSegment(
    'all',
    'all',
    texts.map((text) => ({ text, place: {} })),
  );
  const index = new PassageIndex(dimensions, [{ segment, vectors }]);

  let kept = 0;
  for (const query of queries) {
    const { vector } = await embedder.embedQuery(query);
    const exact = texts.map((_, position) => cosineAt(vectors, position, vector));
    const tenth = exact.toSorted((a, b) => b - a)[DEPTH - 1];
    const found = index.byVector(vector).slice(0, DEPTH);
    kept += found.filter(([passage]) => exact[index.ref(passage).ordinal] >= tenth).length;
  }
  const work = `${counted(size)} ${isReal ? 'real' : 'generated'} sentences: recall@10 against exact search`;
  yield { work, ours: kept / DEPTH / queries.length, unit: 'recall', target: 0.99 };
}
