import type { ModelDescription } from '../../src/embed/description.ts';
import type { Embedder } from '../../src/embed/embedder.ts';
import { openNodeEmbedder } from '../../src/embed/node.ts';
import { checkAgainstReference, cosine, referenceVectors } from '../../src/embed/reference.ts';
import { PROBES } from './probes.ts';

/** By chance, seven or more of ten would be right about once in 100,000 tries. */
const LEAST_RIGHT = 7;
/** How far from wrong passages to right ones the threshold lies. This gives the default model about its own 0.3. */
const CLOSENESS = 0.6;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** How many questions bring their own passage first, and a cosine between those of wrong and right passages. */
async function probe(embedder: Embedder, language: 'english' | 'german'): Promise<{ right: number; close: number }> {
  const passages = await embedder.embedPassages(PROBES.map((pair) => pair[language]));
  const answers = [];
  for (const [index, { question }] of PROBES.entries()) {
    const query = await embedder.embedQuery(question);
    const scores = passages.map(({ vector }) => cosine(query.vector, vector));
    answers.push({ own: scores[index], others: scores.toSpliced(index, 1) });
  }
  return {
    right: answers.filter(({ own, others }) => own > Math.max(...others)).length,
    close: mean(answers.map(({ own, others }) => CLOSENESS * own + (1 - CLOSENESS) * mean(others))),
  };
}

/** Throws unless the model finds passages by meaning. Gives the description with what was measured. */
export async function prove(described: ModelDescription, models: string): Promise<ModelDescription> {
  const embedder = await openNodeEmbedder(described, models);
  const [english, german] = [await probe(embedder, 'english'), await probe(embedder, 'german')];
  console.log(
    `  Of ${PROBES.length} English questions, ${english.right} found their passage in English, ${german.right} in German.`,
  );
  if (english.right < LEAST_RIGHT) throw new Error(`${described.name} does not find passages by meaning well enough.`);

  const { cpu, gpu = cpu } = described.weights;
  const mostExact = gpu === cpu ? embedder : await openNodeEmbedder(described, models, gpu);
  const model = { ...described, close: english.close, reference: await referenceVectors(mostExact) };
  await checkAgainstReference(embedder, model).catch(() => {
    throw new Error(`The quantised weights of ${model.name} disagree with its full weights.`);
  });
  // A wrong token limit would otherwise show only on someone's first long passage.
  await embedder.embedPassages(['a '.repeat(2 * model.tokenLimit)]);
  return model;
}
