import { companyKeys } from '../text/company.ts';
import { FIELD } from '../text/terms.ts';
import { companyDocuments } from './holders.ts';
import type { Question } from './question/types.ts';
import type { Answer, Booking, Corpus, Hit, Quote, SearchResults, Source } from './types.ts';

/** The customer is the company that the question names or, failing that, the one company on the stand that it asks about. */
function customerKeys({ company }: Question, answer?: Answer): string[] {
  if (company) return company.keys;
  const names =
    answer?.kind === 'stand'
      ? answer.occupancies.flatMap(({ bookings }) => bookings.map((booking) => companyKeys(booking.company ?? '')))
      : [];
  return new Set(names.map(([key]) => key)).size === 1 ? names[0] : [];
}

/** Every run of up to four capitalised words. */
function namesIn(text: string): string[] {
  return (text.match(/[\p{Lu}\d][\p{L}\p{N}'’.-]*(?: (?:& )?[\p{Lu}\d][\p{L}\p{N}'’.-]*)*/gu) ?? []).flatMap((run) => {
    const words = run.replace(/['’]s\b/g, '').split(' ');
    return words.flatMap((_, start) => [1, 2, 3, 4].map((length) => words.slice(start, start + length).join(' ')));
  });
}

/**
 * Withholds what belongs to other companies: their rows, their contracts, and text that names them. Who was on a
 * stand is public, so a card keeps names, stands and halls.
 */
export function withholdOthers(corpus: Corpus, question: Question, results: SearchResults): SearchResults {
  const keys = customerKeys(question, results.answer);
  const own =
    keys.length > 0 ? companyDocuments(corpus, { key: keys[0], keys, typed: '', words: [] }) : new Set<string>();
  const isCustomer = (name: string): boolean => companyKeys(name).some((key) => keys.includes(key));
  const isListed = (name: string): boolean =>
    companyKeys(name).some((key) => corpus.index.count(FIELD.company + key) > 0);
  const isOthers = (source: Source, text: string): boolean =>
    (source.type === 'contract' && !own.has(source.document)) ||
    namesIn(`${source.file} ${text}`).some((name) => isListed(name) && !isCustomer(name));

  const empty = { text: '', marks: [] };
  const hit = (it: Hit): Hit => {
    const isWithheld = it.row?.company
      ? !isCustomer(it.row.company.text)
      : isOthers(it.source, `${it.heading?.text ?? ''} ${it.snippet.text}`);
    const why = { ...it.why, rerank: undefined };
    return isWithheld
      ? {
          ...it,
          why,
          hidden: true,
          heading: undefined,
          row: undefined,
          snippet: empty,
          source: { ...it.source, file: '', paths: [] },
        }
      : it;
  };
  const booking = (it: Booking): Booking =>
    isCustomer(it.company ?? '')
      ? it
      : { company: it.company, stand: it.stand, hall: it.hall, cells: [], source: it.source };
  const quotes = (all: Quote[]): Quote[] => all.filter(({ source, snippet }) => !isOthers(source, snippet.text));

  const card = (answer?: Answer): Answer | undefined => {
    switch (answer?.kind) {
      case 'stand':
        return {
          ...answer,
          mentions: quotes(answer.mentions),
          occupancies: answer.occupancies.map((it) => ({ ...it, bookings: it.bookings.map(booking) })),
        };
      case 'company':
        return { ...answer, similar: [], documents: answer.documents.filter((source) => !isOthers(source, '')) };
      case 'reference':
        return quotes(answer.quotes).length > 0 ? { ...answer, quotes: quotes(answer.quotes) } : undefined;
      case 'list':
        return { ...answer, bookings: answer.bookings.map(booking) };
      default:
        return answer && { ...answer, near: question.company ? [] : answer.near };
    }
  };
  const { best, keyword, vector, answer } = results;
  return {
    ...results,
    best: best.map(hit),
    keyword: keyword.map(hit),
    vector: vector.map(hit),
    answer: card(answer),
    suggestions: [],
  };
}
