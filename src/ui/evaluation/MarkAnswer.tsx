import { CircleCheck, Target } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import type { Hit } from '../../search/types.ts';
import { library, useLibraryValue } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { reported } from '../toasts.ts';

/** Makes this hit a right answer to the query, among the labelled queries, or stops it being one. */
export function MarkAnswer({ query, hit }: { query: string; hit: Hit }): ReactElement {
  const { document, ordinal } = hit.source;
  const marked = useLibraryValue(
    useCallback(() => library.isAnswer(query, { document, ordinal }), [query, document, ordinal]),
  );
  return (
    <Button
      size="small"
      icon={marked ? CircleCheck : Target}
      title="Right answers are scored on the Evaluation screen"
      onClick={() => void reported(library.markAnswer(query, { document, ordinal }, !marked))}
    >
      {marked ? 'Marked as a right answer' : 'Mark as a right answer'}
    </Button>
  );
}
