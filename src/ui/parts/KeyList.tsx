import type { ReactElement } from 'react';
import { TermList, type Terms } from './TermList.tsx';
import './key-list.css';

export type Keys = [keys: string[], action: string][];

/** The keys that a rep needs first. */
export const MAIN_KEYS: Keys = [
  [['F2'], 'Turn customer view on or off'],
  [['/', 'Ctrl K'], 'Go to the search box'],
  [['↓', '↑'], 'Move through hits or rows'],
  [['Enter'], 'Open a hit in its file'],
  [['C'], 'Copy a hit with its source'],
];

export function KeyList({ keys }: { keys: Keys }): ReactElement {
  const terms: Terms = keys.map(([names, action]) => [names.map((name) => <kbd key={name}>{name}</kbd>), action]);
  return <TermList className="key-list" terms={terms} />;
}
