import { both, isEmpty } from '../../index/sets.ts';
import { FIELD } from '../../text/terms.ts';
import { surest } from '../bounds.ts';
import { namedDocuments } from '../rank/exact.ts';
import type { Named, Reference } from '../question/types.ts';
import { excerpt } from '../hits/snippet.ts';
import type { Answer, Marked } from '../types.ts';
import { absent, nearCodes, otherEditions } from './absent.ts';
import type { Asked } from './answer.ts';
import { firstOfEach, quote } from './quotes.ts';

/** The document that a reference names, then the others that hold it. */
export async function answerReference(
  { corpus, question, bounds, highlight }: Asked,
  reference: Reference,
): Promise<Answer> {
  const everywhere = corpus.index.holding(reference.terms);
  const holders = both(everywhere, bounds.allowed);
  if (isEmpty(holders) || reference.partial) {
    const elsewhere = reference.partial ? [] : otherEditions(corpus, question, everywhere);
    return absent(
      corpus,
      question,
      reference.typed,
      await nearCodes(corpus, question, reference, FIELD.code, bounds.allowed),
      elsewhere,
    );
  }
  const located = firstOfEach(corpus, [both(holders, namedDocuments(corpus, question)), holders]);
  return { kind: 'reference', reference: reference.typed, quotes: await quote(corpus, located, highlight) };
}

/** A clause in full, from its number on. */
function fromNumber(marked: Marked): Marked {
  const opening = marked.marks.find(
    ({ kind, start }) => kind === 'identifier' && /(?:^|\n)\D{0,10}$/.test(marked.text.slice(0, start)),
  );
  return excerpt(marked, marked.text.lastIndexOf('\n', opening?.start ?? 0) + 1, marked.text.length);
}

/** The clause of the documents that the question singles out. Many contracts share a template, so with none named there is no card. */
export async function answerClause(
  { corpus, question, bounds, highlight }: Asked,
  clause: Named,
): Promise<Answer | undefined> {
  const documents = namedDocuments(corpus, question);
  if (!documents) return undefined;
  const everywhere = both(corpus.index.holding([FIELD.clause + clause.key]), documents);
  const located = firstOfEach(corpus, [surest(everywhere, bounds)]);
  const owner = (question.company ?? question.references.at(0) ?? question.stands[0]).typed;
  if (located.length === 0)
    return absent(
      corpus,
      question,
      `clause ${clause.key} for ${owner}`,
      [],
      otherEditions(corpus, question, everywhere),
    );
  return {
    kind: 'reference',
    reference: `Clause ${clause.key} for ${owner}`,
    quotes: await quote(corpus, located, highlight, fromNumber),
  };
}
