import { use, type ReactNode } from 'react';
import type { PlanLink } from '../../../search/types.ts';
import { ResultsContext } from '../results-context.ts';
import { PlanButton } from './links.tsx';

interface NeighboursProps {
  plan: PlanLink | undefined;
  /** The edition and stand that the plan shows. */
  where: string | undefined;
}

/** A list does not say who was next door, so the answer is the floor plan. */
export function Neighbours({ plan, where }: NeighboursProps): ReactNode {
  if (use(ResultsContext).customerView) return undefined;
  return (
    <div className="cluster answer-neighbours">
      <PlanButton plan={plan} leading />
      {plan ? where : 'Only a floor plan says who was next door, and none in the library shows this stand.'}
    </div>
  );
}
