import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../parts/Button.tsx';
import { count, formatNumber } from '../parts/wording.ts';
import { useKeys } from './use-keys.ts';

interface MatchStepperProps {
  /** The ordinals of the matching passages, in order. */
  matches: number[];
  ordinal: number;
  onStep: (ordinal: number) => void;
}

/** Steps through a file's matches, and round again at either end. */
export function MatchStepper({ matches, ordinal, onStep }: MatchStepperProps): ReactElement {
  const next = (): void => onStep(matches.find((match) => match > ordinal) ?? matches.at(0) ?? ordinal);
  const previous = (): void => onStep(matches.findLast((match) => match < ordinal) ?? matches.at(-1) ?? ordinal);
  useKeys({ n: next, N: previous, p: previous });

  const position = matches.indexOf(ordinal) + 1;
  const total = count(matches.length, 'match', 'matches');
  const none = matches.length === 0;
  return (
    <div className="viewer-group viewer-matches">
      <IconButton size="small" icon={ChevronUp} label="Previous match (P)" disabled={none} onClick={previous} />
      <IconButton size="small" icon={ChevronDown} label="Next match (N)" disabled={none} onClick={next} />
      <span aria-live="polite">
        {none ? 'Found by meaning' : position > 0 ? `${formatNumber(position)} of ${total}` : `${total} elsewhere`}
      </span>
    </div>
  );
}
