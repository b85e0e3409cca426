import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from './Feedback.tsx';
import { formatNumber } from './wording.ts';
import './fold.css';

interface FoldProps {
  title: string;
  count?: number;
  open?: boolean;
  children: ReactNode;
}

export function Fold({ title, count, open, children }: FoldProps): ReactElement {
  return (
    <details className="fold" open={open}>
      <summary>
        <ChevronRight aria-hidden />
        {title}
        {count !== undefined && <Badge>{formatNumber(count)}</Badge>}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
