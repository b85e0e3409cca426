import { lowerBound } from '../index/postings.ts';
import type { PassageSet, Shelf } from '../index/shelf.ts';
import { editionInPath } from '../passages/facts.ts';
import type { Facts } from '../passages/types.ts';
import { squash } from '../text/fold.ts';
import { memo } from './memo.ts';
import type { Corpus, DocumentInfo } from './types.ts';

/** A run of one document's passages that share a show, an edition and a type. Filters and facets work on these. */
export interface Scope extends Facts {
  document: string;
  paths: string[];
  first: number;
  count: number;
  /** The show is a cell of these rows, not a guess about their file. */
  isRowsOwn: boolean;
  /** What else the show is called: by its file's name, and with the edition's two digits, as "SC23". */
  aliases: string[];
}

const showInPath = memo(({ paths, facts }: DocumentInfo) =>
  facts.type === 'exhibitor list' && facts.show ? editionInPath(paths[0], facts.type).show : undefined,
);

function aliasesOf(info: DocumentInfo, ownShow?: string, year?: number): string[] {
  const show = ownShow ?? info.facts.show;
  // The digits follow the first word or the last: "MWC24 Barcelona", "Gen Con24".
  const dated = [/^\p{L}+(?= )/u, /\p{L}$/u].map((word) => year && show?.replace(word, `$&${String(year).slice(2)}`));
  return [ownShow && showInPath(info), ...dated].flatMap((name) => (name && name !== show ? name : []));
}

/** Gives every spelling of one show, such as "GenCon" and "Gen Con", the same one. */
function unifyShows(scopes: Scope[]): Scope[] {
  const shows = [...new Set(scopes.flatMap(({ show }) => show ?? []))].sort().reverse();
  const spellings = new Map(shows.map((show) => [squash(show), show]));
  const unified = new Map(shows.map((show) => [show, spellings.get(squash(show))]));
  for (const scope of scopes) scope.show &&= unified.get(scope.show);
  return scopes;
}

const scopesByShelf = memo((shelf: Shelf) =>
  memo((documents: Corpus['documents']): Scope[] =>
    unifyShows(
      shelf.placements.flatMap(({ document, first, passages, editions = [] }) => {
        const info = documents.get(document);
        if (!info) return [];
        const { paths, facts } = info;
        const runs = editions.at(0)?.start === 0 ? editions : [{ start: 0 }, ...editions];
        return runs.map(({ start, show, year }, i) => ({
          document,
          paths,
          first: first + start,
          count: (runs.at(i + 1)?.start ?? passages) - start,
          type: facts.type,
          show: show ?? facts.show,
          year: year ?? facts.year,
          isRowsOwn: show !== undefined,
          aliases: aliasesOf(info, show, year ?? facts.year),
        }));
      }),
    ),
  ),
);

/** Every scope, in order of passage number. A row's own show and year override its file's. */
export const scopesOf = ({ index, documents }: Corpus): Scope[] => scopesByShelf(index.shelf)(documents);

export const scopeAt = (scopes: Scope[], passage: number): Scope =>
  scopes[lowerBound(scopes.length, (i) => scopes[i].first <= passage) - 1];

export function passagesOf(corpus: Corpus, accept: (scope: Scope) => boolean): PassageSet {
  const set = new Uint8Array(corpus.index.shelf.capacity);
  for (const scope of scopesOf(corpus)) if (accept(scope)) set.fill(1, scope.first, scope.first + scope.count);
  return set;
}

/** Newest first, then by show; an unknown edition comes last. */
export const byEdition = (a: Pick<Facts, 'show' | 'year'>, b: Pick<Facts, 'show' | 'year'>): number =>
  (b.year ?? 0) - (a.year ?? 0) || (a.show ?? '\uffff').localeCompare(b.show ?? '\uffff', 'en');

export const editionLabel = ({ show, year }: Pick<Facts, 'show' | 'year'>): string =>
  [show, year].filter(Boolean).join(' ') || 'an unknown edition';
