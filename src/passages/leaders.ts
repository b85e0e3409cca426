import { share } from '../read/layout/geometry.ts';
import type { Block, TableBlock } from '../read/types.ts';

/** Fewer bare numbers than this, in a file that says nothing of exhibitors, may as well be prices. */
const FEWEST_UNEXPLAINED = 30;

/** The tables of dot leaders that index exhibitors, rather than pages or prices. They are judged page by page. */
export function exhibitorIndexes(blocks: Block[], isList: boolean): Set<TableBlock> {
  const pages = new Map<number | undefined, TableBlock[]>();
  let lastPage = 0;
  for (const block of blocks) {
    lastPage = Math.max(lastPage, block.place.page ?? 0);
    if (block.kind === 'table' && block.leaders && !pages.get(block.place.page)?.push(block))
      pages.set(block.place.page, [block]);
  }
  const isIndex = (tables: TableBlock[]): boolean => {
    const values = tables.flatMap(({ rows }) => rows.map(({ cells }) => cells.at(-1) ?? ''));
    const arePages = share(values, (value) => /^[ivx]+$/i.test(value) || Number(value) <= lastPage + 10) >= 0.9;
    const areCodes =
      share(
        values,
        (value) => /^[\p{L}\d][\p{L}\d\s,./&-]*$/u.test(value) && /\d/.test(value) && !/\d[.,]\d\d$/.test(value),
      ) >= 0.7;
    const areLettered = share(values, (value) => /\p{Lu}\W?\d/u.test(value)) >= 0.5;
    return !arePages && areCodes && (isList || areLettered || values.length >= FEWEST_UNEXPLAINED);
  };
  return new Set([...pages.values()].filter(isIndex).flat());
}
