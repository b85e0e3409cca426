import { Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { LabelledQuery } from '../../evaluate/types.ts';
import { library } from '../library-context.ts';
import { Button, IconButton } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Fold } from '../parts/Fold.tsx';
import { count, joined } from '../parts/wording.ts';
import { searchHref } from '../route.ts';
import { reported } from '../toasts.ts';
import { LongList } from './LongList.tsx';

const SHOWN_ANSWERS = 3;

/** A query as a link to its search, over its right answers. */
export function QueryLine({
  labelled: { query, answers },
  children,
}: {
  labelled: LabelledQuery;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="evaluation-query">
      <div>
        <a href={searchHref(query)}>{query}</a>
        {answers.slice(0, SHOWN_ANSWERS).map(({ file, text }, position) => (
          <p key={position} className="faint truncate">
            {joined([text && `“${text}”`, file || 'any file'], ' in ')}
          </p>
        ))}
        {answers.length > SHOWN_ANSWERS && <p className="faint">and {answers.length - SHOWN_ANSWERS} more</p>}
      </div>
      {children}
    </div>
  );
}

export function QueryList({ queries }: { queries: LabelledQuery[] }): ReactElement {
  const [removing, setRemoving] = useState<string[]>();
  const close = (): void => setRemoving(undefined);
  return (
    <Fold title="All labelled queries" count={queries.length}>
      <LongList
        items={queries}
        show={(labelled) => (
          <QueryLine labelled={labelled}>
            <IconButton
              icon={Trash2}
              size="small"
              label={`Remove “${labelled.query}”`}
              onClick={() => setRemoving([labelled.query])}
            />
          </QueryLine>
        )}
      />
      <div>
        <Button size="small" icon={Trash2} onClick={() => setRemoving(queries.map(({ query }) => query))}>
          Remove all
        </Button>
      </div>
      {removing && (
        <Dialog
          title={`Remove ${removing.length === 1 ? `“${removing[0]}”` : count(removing.length, 'query', 'queries')}?`}
          onClose={close}
          action={{ label: 'Remove', run: () => reported(library.removeQueries(removing)).then(close), danger: true }}
        >
          This cannot be undone. Your files are not touched.
        </Dialog>
      )}
    </Fold>
  );
}
