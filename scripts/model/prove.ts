import type { ModelDescription } from '../../src/embed/description.ts';
import type { Embedder } from '../../src/embed/embedder.ts';
import { openNodeEmbedder } from '../../src/embed/node.ts';
import { checkAgainstReference, cosine, referenceVectors } from '../../src/embed/reference.ts';
import { PROBES } from './probes.ts';

/** By chance, seven or more of ten would be right about once in 100,000 tries. */
const LEAST_RIGHT = 7;

/** How many questions bring their own passage first. */
async function countRight(embedder: Embedder, language: 'english' | 'german'): Promise<number> {
  const passages = await embedder.embedPassages(PROBES.map((probe) => probe[language]));
  let right = 0;
  for (const [index, { question }] of PROBES.entries()) {
    const query = await embedder.embedQuery(question);
    const scores = passages.map(({ vector }) => cosine(query.vector, vector));
    if (scores.every((score, other) => other === index || score < scores[index])) right++;
  }
  return right;
}

/** Throws unless the model finds passages by meaning. Gives the description with its reference vectors. */
export async function prove(described: ModelDescription, models: string): Promise<ModelDescription> {
  const embedder = await openNodeEmbedder(described, models);
  const [english, german] = [await countRight(embedder, 'english'), await countRight(embedder, 'german')];
  console.log(
    `  Of ${PROBES.length} English questions, ${english} found their passage in English, ${german} in German.`,
  );
  if (english < LEAST_RIGHT) throw new Error(`${described.name} does not find passages by meaning well enough.`);

  const { cpu, gpu = cpu } = described.weights;
  const mostExact = gpu === cpu ? embedder : await openNodeEmbedder(described, models, gpu);
  const model = { ...described, reference: await referenceVectors(mostExact) };
  await checkAgainstReference(embedder, model).catch(() => {
    throw new Error(`The quantised weights of ${model.name} disagree with its full weights.`);
  });
  // A wrong token limit would otherwise show only on someone's first long passage.
  await embedder.embedPassages(['a '.repeat(2 * model.tokenLimit)]);
  return model;
}
