import { joined } from '../parts/wording.ts';

/** "Hall 4" for a cell that holds only "4" or "A1"; a cell with a word of its own stays as printed. */
export function describeHall(hall: string | undefined): string | undefined {
  return hall && !/\p{L}{3}/u.test(hall) ? `Hall ${hall}` : hall;
}

export function describeStand({ stand, hall }: { stand?: string; hall?: string }): string {
  return joined([stand && (/\p{L}{4}/u.test(stand) ? stand : `Stand ${stand}`), describeHall(hall)], ', ');
}
