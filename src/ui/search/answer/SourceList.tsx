import { use, useState, type ReactNode } from 'react';
import type { Source } from '../../../search/types.ts';
import { ResultsContext } from '../results-context.ts';
import { SourceLink } from './links.tsx';

const FIRST_SHOWN = 4;

/** Further documents, kept to a line until more are asked for. */
export function SourceList({ label, sources }: { label: string; sources: Source[] }): ReactNode {
  const { query, customerView } = use(ResultsContext);
  const [expandedFor, setExpandedFor] = useState<string>();
  if (customerView || sources.length === 0) return undefined;
  const shown = expandedFor === query ? sources : sources.slice(0, FIRST_SHOWN);
  return (
    <div className="answer-more">
      <span>{label}</span>
      {shown.map((source, position) => (
        <SourceLink key={position} source={source} />
      ))}
      {shown.length < sources.length && (
        <button type="button" className="link" onClick={() => setExpandedFor(query)}>
          {sources.length - shown.length} more
        </button>
      )}
    </div>
  );
}
