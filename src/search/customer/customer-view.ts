import type { DocumentType } from '../../passages/types.ts';
import { listedKeys } from '../../text/company.ts';
import { companyDocuments } from '../holders.ts';
import type { Question } from '../question/types.ts';
import { namesAnother } from '../rivals.ts';
import type { Answer, Booking, Corpus, Hit, Quote, SearchResults, Source } from '../types.ts';

/**
 * What an organiser hands to any exhibitor. Of the other types, only the customer's own contracts are shown: a post-show
 * report may be the team's own, and speak of a company that no list has.
 */
const PUBLISHED: DocumentType[] = ['prospectus', 'manual', 'floor plan'];

/**
 * Withholds what is not the customer's to see. The customer is the company that the question names, if it names one.
 * Who was on a stand is public, so a card keeps every name, stand and hall.
 */
export function withholdOthers(corpus: Corpus, { company }: Question, results: SearchResults): SearchResults {
  const keys = company?.keys ?? [];
  const own = company ? companyDocuments(corpus, company) : new Set<string>();
  const isCustomer = (name = ''): boolean => listedKeys(name).some((key) => keys.includes(key));
  const mayShow = ({ type, document, file }: Source, text: string): boolean =>
    (PUBLISHED.includes(type) || (type === 'contract' && own.has(document))) &&
    !namesAnother(corpus.index, `${file} ${text}`, keys);

  const empty = { text: '', marks: [] };
  const hit = (it: Hit): Hit => {
    const why = { ...it.why, rerank: undefined };
    // A list's other columns are where the team keeps its notes.
    if (it.row?.company && isCustomer(it.row.company.text)) return { ...it, why, snippet: empty };
    if (!it.row?.company && mayShow(it.source, `${it.heading?.text ?? ''} ${it.snippet.text}`)) return it;
    return {
      ...it,
      why,
      hidden: true,
      heading: undefined,
      row: undefined,
      snippet: empty,
      source: { ...it.source, file: '', paths: [] },
    };
  };
  const booking = <B extends Booking>(it: B): B =>
    isCustomer(it.company)
      ? { ...it, cells: it.cells.filter(({ role }) => role) }
      : { ...it, size: undefined, fee: undefined, cells: [] };
  const quotes = (all: Quote[]): Quote[] => all.filter(({ source, snippet }) => mayShow(source, snippet.text));

  const card = (answer?: Answer): Answer | undefined => {
    switch (answer?.kind) {
      case 'stand':
        return {
          ...answer,
          mentions: quotes(answer.mentions),
          occupancies: answer.occupancies.map((it) => ({ ...it, bookings: it.bookings.map(booking) })),
        };
      case 'company':
        return {
          ...answer,
          bookings: answer.bookings.map(booking),
          similar: [],
          documents: answer.documents.filter((source) => mayShow(source, '')),
        };
      case 'reference': {
        const shown = quotes(answer.quotes);
        return shown.length > 0 ? { ...answer, quotes: shown } : undefined;
      }
      case 'list':
        return { ...answer, bookings: answer.bookings.map(booking) };
      default:
        return answer && { ...answer, near: company ? [] : answer.near };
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
