import type { ReactNode } from 'react';

/** One line of the screen. `advice` is worth doing, but the show can go on without it. */
export interface Check {
  state: 'checking' | 'passed' | 'advice' | 'failed';
  title: string;
  detail?: ReactNode;
  fix?: { label: string; run: () => unknown };
}
