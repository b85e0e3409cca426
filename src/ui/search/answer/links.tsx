import { FileText, Map as MapIcon } from 'lucide-react';
import { use, type ReactNode } from 'react';
import type { PlanLink, Source } from '../../../search/types.ts';
import { openSource } from '../../opened-source.ts';
import { Button } from '../../parts/Button.tsx';
import { OcrBadge } from '../../parts/OcrBadge.tsx';
import { describePlace } from '../../parts/wording.ts';
import { ResultsContext } from '../results-context.ts';

/** Like the floor plan's link, it is left out in customer view, where no file opens. */
export function SourceLink({ source }: { source: Source }): ReactNode {
  const { query, customerView } = use(ResultsContext);
  const place = describePlace(source.place);
  return (
    !customerView && (
      <button
        type="button"
        className="source-link"
        title={source.paths.join('\n')}
        onClick={() => openSource(source, query)}
      >
        <FileText aria-hidden />
        <span className="source-file truncate">{source.file}</span>{' '}
        {place && <span className="source-place truncate">{place}</span>}
        {source.place.ocr && <OcrBadge />}
      </button>
    )
  );
}

export function PlanButton({ plan, leading }: { plan: PlanLink | undefined; leading?: boolean }): ReactNode {
  const { customerView } = use(ResultsContext);
  return (
    plan &&
    !customerView && (
      <Button
        icon={MapIcon}
        variant={leading ? 'primary' : 'plain'}
        size={leading ? 'large' : 'small'}
        onClick={() => openSource(plan.source, plan.query)}
      >
        {leading ? 'Show on the floor plan' : 'Floor plan'}
      </Button>
    )
  );
}
