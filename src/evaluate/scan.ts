import type { Passage } from '../passages/types.ts';
import type { Corpus, DocumentInfo } from '../search/types.ts';
import type { Run } from './types.ts';

/** Few enough that a search which arrives meanwhile does not wait noticeably. */
const BATCH = 128;

/** Shows `visit` every passage of the documents that are `wanted`. */
export async function* scanPassages(
  corpus: Corpus,
  visit: (passage: Passage, info: DocumentInfo) => void,
  wanted: (info: DocumentInfo) => boolean = () => true,
): Run<void> {
  const passages = corpus.index.parts
    .flatMap(({ segment }) => segment.documents)
    .flatMap(({ id: document, passages: length }) => {
      const info = corpus.documents.get(document);
      return info && wanted(info) ? Array.from({ length }, (_, ordinal) => ({ document, ordinal, info })) : [];
    });
  for (let done = 0; done < passages.length; done += BATCH) {
    yield { step: 'reading', done, total: passages.length };
    const batch = passages.slice(done, done + BATCH);
    for (const [position, passage] of (await corpus.loadPassages(batch)).entries()) {
      if (passage) visit(passage, batch[position].info);
    }
  }
}

/** All the words that a person sees of a passage. */
export const wordsOf = ({ heading, text }: Passage): string => (heading ? `${heading}\n${text}` : text);
