import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { moveInTable } from './table-keys.ts';
import './virtual-table.css';

export interface Column<T> {
  heading: string;
  /** Shown in place of the heading. */
  header?: ReactNode;
  /** Columns without one share what is left. */
  width?: string;
  /** Left out where the table is narrow. */
  minor?: boolean;
  cell: (row: T) => ReactNode;
}

interface VirtualTableProps<T> {
  label: string;
  rows: T[];
  /** In pixels. */
  rowHeight: number;
  columns: Column<T>[];
}

/** A real table of any length, of which only the rows near the view exist. */
export function VirtualTable<T>({ label, rows, rowHeight, columns }: VirtualTableProps<T>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [before, after] = [useRef<HTMLTableSectionElement>(null), useRef<HTMLDivElement>(null)];
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised by a compiler
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  const items = virtualizer.getVirtualItems();
  const above = items[0]?.start ?? 0;
  return (
    <div ref={scroller} className="virtual-table" role="group" aria-label={label} tabIndex={0}>
      <table className="table" aria-label={label} aria-rowcount={rows.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            {columns.map(({ heading, header, width, minor }) => (
              <th key={heading} style={{ width }} data-minor={minor}>
                {header ?? heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody
          ref={before}
          tabIndex={-1}
          onKeyDown={(event) => moveInTable(event, { before: before.current, after: after.current })}
        >
          <tr aria-hidden style={{ height: above }} />
          {items.map(({ index }) => (
            <tr key={index} aria-rowindex={index + 2} style={{ height: rowHeight }}>
              {columns.map(({ heading, minor, cell }) => (
                <td key={heading} data-minor={minor}>
                  {cell(rows[index])}
                </td>
              ))}
            </tr>
          ))}
          <tr aria-hidden style={{ height: virtualizer.getTotalSize() - above - items.length * rowHeight }} />
        </tbody>
      </table>
      <div ref={after} tabIndex={-1} />
    </div>
  );
}
