import type { Block, TableBlock } from '../read/types.ts';
import { fileName } from '../text/paths.ts';
import { guessType } from './document-type.ts';
import { guessFacts } from './facts.ts';
import { exhibitorIndexes } from './leaders.ts';
import { ProseCutter } from './prose.ts';
import { everyStandColumn } from './roles.ts';
import { rowPassages } from './rows.ts';
import { type Layout, layOut, lineOf } from './tables.ts';
import type { ColumnRoles, CutDocument, Passage, Table } from './types.ts';

/** Raise it when the same blocks would give other passages, facts or text to embed. */
export const PASSAGES_VERSION = 2;

/** Undefined for what reads better as lines: a table of contents, or a grid with no header, as a form is. */
function layoutOf(block: TableBlock, isIndex: boolean, isList: boolean, before?: Table): Layout | undefined {
  if (isIndex)
    return { asides: [], headings: ['Exhibitor', 'Stand'], roles: { company: 0, stand: 1 }, rows: block.rows };
  if (block.leaders) return undefined;
  const layout = layOut(block, isList, before);
  const isSheet = block.rows[0]?.number !== undefined;
  // Rows carry their headings, but a header that is no list of companies may be worth finding for its own words.
  if (layout.roles.company === undefined && !block.headings) layout.asides.push(lineOf(layout.headings));
  return isSheet || layout.headings.length > 0 || layout.roles.stand !== undefined ? layout : undefined;
}

/** Turns a file's blocks into passages and rows. `corrections` holds the user's column roles, by table number. */
export function cutDocument(path: string, blocks: Block[], corrections: Record<number, ColumnRoles> = {}): CutDocument {
  const passages: Passage[] = [];
  const tables: Table[] = [];
  const prose = new ProseCutter(passages);
  const isList = ['exhibitor list', 'floor plan'].includes(guessType(path, ''));
  const indexes = exhibitorIndexes(blocks, isList);
  let heading = '';
  let lastTablePage: number | undefined;

  function addRows({ place }: TableBlock, { headings, roles: guessed, rows, asides }: Layout): void {
    for (const [i, roles] of everyStandColumn(headings, guessed).entries()) {
      const last = tables.at(-1);
      // A list that runs over many pages is one table, to be corrected once.
      const isSame =
        place.page && headings.length > 0 && lineOf(last?.headings ?? []) === lineOf(headings) && roles === guessed;
      const table = (isSame && last) || {
        number: tables.length,
        headings,
        roles: corrections[tables.length] ?? roles,
        place,
      };
      tables[table.number] = table;
      const own = i === 0 ? rows : rows.filter(({ cells }) => cells[table.roles.stand ?? -1]);
      const labels = [asides[0] ?? '', heading, place.sheet ?? '', fileName(path)];
      for (const passage of rowPassages(table, own, place, own.some(({ under }) => under?.hall) ? [] : labels))
        passages.push(passage);
    }
    lastTablePage = place.page;
  }

  for (const block of blocks) {
    const { place } = block;
    if (block.kind === 'heading') prose.addHeading({ text: (heading = block.text), place });
    else if (block.kind === 'paragraph') prose.addParagraph(block);
    else {
      const before = place.page && lastTablePage === place.page - 1 ? tables.at(-1) : undefined;
      const layout = layoutOf(block, indexes.has(block), isList, before);
      for (const text of layout?.asides ?? block.rows.map(({ cells }) => lineOf(cells)))
        prose.addParagraph({ text, place });
      if (!layout) continue;
      prose.close();
      addRows(block, layout);
    }
  }
  prose.close();
  return { passages, tables, facts: guessFacts(path, passages) };
}
