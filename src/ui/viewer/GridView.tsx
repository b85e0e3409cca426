import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { MarkedPassage } from '../../library/api.ts';
import type { Table } from '../../passages/types.ts';
import { MarkedText } from '../parts/MarkedText.tsx';
import { columnLetter, columnTemplate } from './columns.ts';
import { isSought, type Target } from './target.ts';
import { usePassages } from './use-passages.ts';
import './grid-view.css';

const ROW_HEIGHT = 33;

/** A spreadsheet's rows under their headings. The sheets of a workbook follow one another. */
export function GridView({ target }: { target: Target }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const { items, height, measure, at } = usePassages(target, scroller, ROW_HEIGHT);
  const shown = items.flatMap(({ index }) => at(index) ?? []);

  // A table's columns are sized once, by the rows that are seen first, so that they keep still while scrolling.
  const [templates] = useState(new Map<number, string>());
  const templateOf = (table: Table): string => {
    const rows = shown.flatMap(({ passage: { row } }) => (row?.table.number === table.number ? [row.cells] : []));
    if (!templates.has(table.number)) templates.set(table.number, columnTemplate(table.headings, rows));
    return templates.get(table.number) ?? '';
  };
  const [top, setTop] = useState(target.ordinal * ROW_HEIGHT);
  const leading = items.map(({ index, end }) => (end > top ? at(index)?.passage.row : undefined)).find(Boolean);

  const targetShown = shown.some(({ ordinal }) => ordinal === target.ordinal);
  const revealed = useRef<number>(undefined);
  useEffect(() => {
    if (!targetShown || revealed.current === target.visit) return;
    revealed.current = target.visit;
    scroller.current
      ?.querySelector('[aria-current] mark')
      ?.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [targetShown, target.visit]);

  const headings = (table: Table, width: number): ReactElement => (
    <div role="row" className="grid-row grid-headings" style={{ gridTemplateColumns: templateOf(table) }}>
      <span role="columnheader">Row</span>
      {Array.from({ length: width }, (_, column) => (
        <span
          key={column}
          role="columnheader"
          title={table.headings[column]}
          data-pinned={column === table.roles.company}
        >
          {table.headings[column] || columnLetter(column)}
        </span>
      ))}
    </div>
  );

  return (
    <>
      <div
        ref={scroller}
        className="viewer-scroller grid-view"
        role="table"
        aria-label="Rows"
        tabIndex={0}
        onScroll={(event) => setTop(event.currentTarget.scrollTop)}
      >
        <div className="grid-top" role="rowgroup">
          {leading && headings(leading.table, leading.cells.length)}
        </div>
        <div className="grid-body" style={{ height }}>
          {items.map(({ index, start }) => {
            const marked = at(index);
            const row = marked?.passage.row;
            const startsTable =
              row &&
              row.table.number !== leading?.table.number &&
              row.table.number !== at(index - 1)?.passage.row?.table.number;
            return (
              <div key={index} ref={measure} data-index={index} role="rowgroup" style={{ translate: `0 ${start}px` }}>
                {startsTable && headings(row.table, row.cells.length)}
                {marked && (
                  <Row marked={marked} template={row && templateOf(row.table)} current={isSought(target, index)} />
                )}
              </div>
            );
          })}
        </div>
      </div>
      {leading?.table.place.sheet && <p className="grid-sheet faint truncate">Sheet: {leading.table.place.sheet}</p>}
    </>
  );
}

/** A title or a note has no cells, and takes the whole width. */
function Row({
  marked,
  template,
  current,
}: {
  marked: MarkedPassage;
  template?: string;
  current: boolean;
}): ReactElement {
  const company = marked.passage.row?.table.roles.company;
  return (
    <div role="row" className="grid-row" aria-current={current || undefined} style={{ gridTemplateColumns: template }}>
      <span role={marked.passage.place.row ? 'rowheader' : 'cell'}>{marked.passage.place.row}</span>
      {(marked.cells ?? [marked.text]).map((cell, column) => (
        <span key={column} role="cell" dir="auto" title={cell.text} data-pinned={column === company}>
          <MarkedText value={cell} />
        </span>
      ))}
    </div>
  );
}
