import type { ReactNode } from 'react';
import type { Marked } from '../../search/types.ts';
import './marked-text.css';

/** Text with its matches as `<mark>` elements. The text is never parsed as markup. */
export function MarkedText({ value: { text, marks } }: { value: Marked }): ReactNode {
  const pieces: ReactNode[] = [];
  let position = 0;
  for (const { start, end, kind } of marks) {
    pieces.push(
      text.slice(position, start),
      <mark key={pieces.length} data-kind={kind}>
        {text.slice(start, end)}
      </mark>,
    );
    position = end;
  }
  pieces.push(text.slice(position));
  return pieces;
}
