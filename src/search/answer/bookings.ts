import { both, without } from '../../index/sets.ts';
import type { PassageSet } from '../../index/shelf.ts';
import { COLUMN_ROLES, type Row } from '../../passages/types.ts';
import { codeTerm, FIELD } from '../../text/terms.ts';
import { editionLabel, passagesOf, type Scope } from '../scopes.ts';
import { loadAll, locateAll } from '../hits/sources.ts';
import type { Booking, Corpus, PlanLink, Source } from '../types.ts';

export interface BookedRow {
  row: Row;
  booking: Booking;
}

function bookingOf({ table: { headings, roles }, cells, stands, lapsed }: Row, source: Source): Booking {
  const cell = (column?: number): string | undefined => cells[column ?? -1] || undefined;
  const halls = [...new Set(stands.flatMap(({ hall }) => hall ?? []))].join(', ');
  return {
    company: cell(roles.company),
    stand: lapsed ? `${cell(roles.stand) ?? ''} (${lapsed})`.trim() : cell(roles.stand),
    hall: cell(roles.hall) ?? (halls || undefined),
    size: cell(roles.size),
    fee: cell(roles.fee),
    cells: cells.flatMap((value, column) =>
      value
        ? [
            {
              heading: headings[column] || `Column ${column + 1}`,
              value,
              role: COLUMN_ROLES.find((role) => roles[role] === column),
            },
          ]
        : [],
    ),
    source,
  };
}

/** The rows in a set, newest edition first. A booking that an edition's lists repeat word for word counts once. */
export async function loadBookings(corpus: Corpus, rows: PassageSet): Promise<BookedRow[]> {
  const seen = new Set<string>();
  return (await loadAll(corpus, locateAll(corpus, rows))).flatMap(({ passage: { row, text }, source }) => {
    const id = [editionLabel(source), row?.stands.at(0)?.hall, row?.stands.at(0)?.key, text].join('\n');
    if (!row || (row.stands.length > 0 && seen.has(id))) return [];
    seen.add(id);
    return [{ row, booking: bookingOf(row, source) }];
  });
}

/** The floor plan of a row's own edition that shows this stand, if there is one. */
export async function planOf(corpus: Corpus, stand: string, row: Source): Promise<PlanLink | undefined> {
  const { show, year, document } = row;
  const { index } = corpus;
  const isSameEdition = (scope: Scope): boolean => scope.year === year && (!scope.show || !show || scope.show === show);
  const plans = passagesOf(
    corpus,
    (scope) =>
      scope.type === 'floor plan' && (scope.document === document || (year !== undefined && isSameEdition(scope))),
  );
  const labels = without(both(index.holding([codeTerm(stand)]), plans), index.holding([FIELD.stand + stand]));
  const [plan] = await loadAll(corpus, locateAll(corpus, labels).slice(0, 1));
  // A plan's labels may be drawings rather than text: the index printed with it still opens the right page.
  const source = plan?.source ?? (row.type === 'floor plan' && row.place.page ? row : undefined);
  return source && { source, query: `stand:${stand}` };
}
