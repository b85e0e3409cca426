import { Fragment, type ReactElement, type ReactNode } from 'react';

export type Terms = [term: ReactNode, meaning: string][];

export function TermList({ className, terms }: { className: string; terms: Terms }): ReactElement {
  return (
    <dl className={className}>
      {terms.map(([term, meaning]) => (
        <Fragment key={meaning}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
