import type { Block, TableBlock } from '../read/types.ts';
import { guessType } from './document-type.ts';
import { guessFacts } from './facts.ts';
import { exhibitorIndexes } from './leaders.ts';
import { ProseCutter } from './prose.ts';
import { rowPassages } from './rows.ts';
import { type Layout, layOut, lineOf } from './tables.ts';
import type { ColumnRoles, CutDocument, Passage, Table } from './types.ts';

/** Raise it when the same blocks would give other passages, facts or text to embed. */
export const PASSAGES_VERSION = 1;

const indexLayout = ({ rows }: TableBlock): Layout => ({
  asides: [],
  headings: ['Exhibitor', 'Stand'],
  roles: { company: 0, stand: 1 },
  rows,
});

/** Turns a file's blocks into passages and rows. `corrections` holds the user's column roles, by table number. */
export function cutDocument(path: string, blocks: Block[], corrections: Record<number, ColumnRoles> = {}): CutDocument {
  const passages: Passage[] = [];
  const tables: Table[] = [];
  const prose = new ProseCutter(passages);
  const isList = ['exhibitor list', 'floor plan'].includes(guessType(path, ''));
  const indexes = exhibitorIndexes(blocks, isList);
  let lastTablePage: number | undefined;

  for (const block of blocks) {
    const { place } = block;
    if (block.kind === 'heading') prose.addHeading(block);
    else if (block.kind === 'paragraph') prose.addParagraph(block);
    else {
      const last = tables.at(-1);
      const before = place.page && lastTablePage === place.page - 1 ? last : undefined;
      const layout = indexes.has(block)
        ? indexLayout(block)
        : block.leaders
          ? undefined
          : layOut(block, isList, before);
      const isData =
        layout &&
        (layout.headings.length > 0 || layout.roles.stand !== undefined || block.rows[0]?.number !== undefined);
      // A grid with no header in a document is a form or a page layout, and reads better as lines.
      const lines = isData ? layout.asides : block.rows.map(({ cells }) => lineOf(cells));
      // Rows carry their headings, but a header that is no list of companies may be worth finding for its own words.
      if (isData && layout.roles.company === undefined && !block.headings) lines.push(lineOf(layout.headings));
      for (const text of lines) prose.addParagraph({ text, place });
      if (!isData) continue;

      prose.close();
      const isSame =
        last && place.page && last.headings.length > 0 && lineOf(last.headings) === lineOf(layout.headings);
      const table = isSame
        ? last
        : {
            number: tables.length,
            headings: layout.headings,
            roles: corrections[tables.length] ?? layout.roles,
            place,
          };
      if (!isSame) tables.push(table);
      lastTablePage = place.page;
      for (const passage of rowPassages(table, layout.rows, place)) passages.push(passage);
    }
  }
  prose.close();
  return { passages, tables, facts: guessFacts(path, passages) };
}
