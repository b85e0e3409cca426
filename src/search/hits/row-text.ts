import { isAddress } from '../../passages/cell-kinds.ts';
import type { Row } from '../../passages/types.ts';
import { companyKeys } from '../../text/company.ts';
import { FIELD } from '../../text/terms.ts';
import { type Highlighter, tidyMarks } from './highlight.ts';
import type { Query } from '../query/query.ts';
import { snippetOf } from './snippet.ts';
import type { Hit, Mark, Marked } from '../types.ts';

/** A row as a hit shows it: company, stand and hall in full, then its other cells under their headings. */
export function describeRow(
  { table, cells, stands }: Row,
  terms: Query['terms'],
  highlight: Highlighter,
): Pick<Hit, 'row' | 'snippet'> {
  const { company, stand, hall, show, year } = table.roles;
  const cell = (column: number | undefined, own: (text: string) => Mark[] = () => []): Marked | undefined => {
    const text = cells[column ?? -1];
    return text ? { text, marks: tidyMarks([...highlight(text), ...own(text)]) } : undefined;
  };
  const asked = [...terms.keys()].filter((term) => term.startsWith(FIELD.stand));
  // A cell can hold a stand that its text does not spell, as "M12-14" holds M13.
  const heldStands = (text: string): Mark[] =>
    stands
      .filter(
        ({ key, printed }) =>
          asked.some((term) => term.endsWith(key)) &&
          text.includes(printed) &&
          !highlight(printed).some(({ kind }) => kind === 'identifier'),
      )
      .map(({ printed }) => ({
        start: text.indexOf(printed),
        end: text.indexOf(printed) + printed.length,
        kind: 'identifier',
      }));
  const wholeName = (text: string): Mark[] =>
    companyKeys(text).some((key) => terms.has(FIELD.company + key))
      ? [{ start: 0, end: text.length, kind: 'word' }]
      : [];

  const others = cells.flatMap((value, column) =>
    value && ![company, stand, hall, show, year].includes(column) ? [{ value, heading: table.headings[column] }] : [],
  );
  // Addresses are long and say little, so they come last.
  others.sort((a, b) => Number(isAddress(a.value)) - Number(isAddress(b.value)));
  const spellings = [
    others.map(({ heading, value }) => (heading ? `${heading}: ${value}` : value)),
    others.map(({ value }) => value),
  ];
  const marked = (pieces: string[]): Marked => ({ text: pieces.join(' · '), marks: highlight(pieces.join(' · ')) });
  const labelled = marked(spellings[0]);
  const bare = labelled.marks.length > 1 ? marked(spellings[1]) : labelled;
  // Headings would break up a phrase that runs from one cell into the next.
  const crossesCells = bare.marks.some(({ start, end }) => bare.text.slice(start, end).includes(' · '));
  return {
    row: { company: cell(company, wholeName), stand: cell(stand, heldStands), hall: cell(hall) },
    snippet: snippetOf(crossesCells ? bare : labelled),
  };
}
