import type { Place } from '../../read/types.ts';
import type { Source } from '../../search/types.ts';

const numbers = new Intl.NumberFormat('en');
const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export const formatNumber = (value: number): string => numbers.format(value);
export const formatDay = (time: number): string => days.format(time);
/** Swedish writes a local date as YYYY-MM-DD; `toISOString` would give the day in Greenwich. */
export const today = (): string => new Date().toLocaleDateString('sv');
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 file", "1,200 files". */
export function count(value: number, one: string, many = `${one}s`): string {
  return `${formatNumber(value)} ${value === 1 ? one : many}`;
}

export function formatBytes(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB', 'TB'];
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1);
  const value = bytes / 1000 ** power;
  return `${value.toFixed(power > 0 && value < 10 ? 1 : 0)} ${units[power]}`;
}

/** Rounded, since an estimate that changes every second is no easier to plan by. */
export function formatTimeLeft(seconds: number): string {
  if (seconds < 8) return 'a few seconds left';
  if (seconds < 55) return `about ${Math.round(seconds / 10) * 10} seconds left`;
  if (seconds < 5400) return `about ${count(Math.round(seconds / 60), 'minute')} left`;
  return `about ${Math.round(seconds / 3600)} hours left`;
}

/** The parts that are set, with a separator between them. */
export function joined(parts: (string | number | false | undefined)[], separator = ' · '): string {
  return parts.filter(Boolean).join(separator);
}

/** "page 3, footer", "Stands, row 12", or nothing. */
export function describePlace({ page, slide, sheet, row, part }: Place): string {
  return joined([page && `page ${page}`, slide && `slide ${slide}`, sheet, row && `row ${row}`, part], ', ');
}

/** "Intergift 2024", or as much of it as is known. */
export function describeEdition({ show, year }: { show?: string; year?: number }): string {
  return joined([show, year], ' ');
}

/** "stands.xlsx, row 12". */
export function describeSource({ file, place }: Source): string {
  return joined([file, describePlace(place)], ', ');
}
