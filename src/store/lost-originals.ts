import type { Holdings } from './holdings.ts';

/** The contents whose original the last check found damaged. Adding such a file again stores it again. */
export const lostOriginals = ({ user }: Holdings): string[] =>
  (user.get('lostOriginals') as string[] | undefined) ?? [];
