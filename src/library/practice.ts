import { TOKEN_DIMENSIONS } from '../embed/types.ts';
import { MODEL } from '../embed/model.ts';
import { search } from '../search/search.ts';
import type { Corpus } from '../search/types.ts';

const ROUNDS = 16;
const WORDS = 6;

const evenUnit = (length: number): Float32Array => new Float32Array(length).fill(1 / Math.sqrt(length));

/**
 * Searches for snatches of the library's own text while `isWaiting` holds, and throws the results away. The browser
 * compiles the search meanwhile, so that the first real one, with a customer waiting, is as quick as the rest.
 */
export async function practiseSearching(corpus: Corpus, isWaiting: () => boolean): Promise<void> {
  const embedding = {
    vector: evenUnit(MODEL.dimensions),
    tokens: evenUnit(TOKEN_DIMENSIONS * WORDS),
    words: Uint16Array.from({ length: WORDS }, (_, word) => word),
    unknownShare: 0,
    close: MODEL.close,
  };
  const standIn = Object.assign(Object.create(corpus) as Corpus, { embedQuery: () => Promise.resolve(embedding) });
  for (let round = 0; round < ROUNDS && isWaiting(); round++) {
    const { placements } = corpus.index.shelf;
    const document = placements.at(Math.floor((round * placements.length) / ROUNDS))?.document ?? '';
    const [passage] = await corpus.loadPassages([{ document, ordinal: 0 }]);
    const words = passage?.text.split(/\s+/).slice(round, round + WORDS) ?? [];
    await search(standIn, { query: round % 4 === 3 ? 'who was on stand 4C12 in 2024' : words.join(' ') });
  }
}
