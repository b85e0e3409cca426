import type { ReactElement } from 'react';
import type { Failure, Stray, Tokenised } from '../../evaluate/types.ts';
import { Badge } from '../parts/Feedback.tsx';
import { count } from '../parts/wording.ts';
import { searchHref } from '../route.ts';
import { LIST_NAMES } from './words.ts';

function Tokens({ tokens }: Pick<Tokenised, 'tokens'>): ReactElement {
  return (
    <span className="evaluation-tokens">
      {tokens.map(({ term, kind }, position) => (
        <code key={position} data-kind={kind} title={kind}>
          {term}
        </code>
      ))}
      {tokens.length === 0 && 'nothing'}
    </span>
  );
}

export function FailureDetail({ failure: { query, failed, expected, got } }: { failure: Failure }): ReactElement {
  return (
    <>
      <div className="cluster">
        <a href={searchHref(query.text)}>{query.text}</a>
        {failed === 'absent' ? (
          <Badge tone="bad">Not reported as absent</Badge>
        ) : (
          failed.map((list) => (
            <Badge key={list} tone={list === 'best' ? 'bad' : 'neutral'}>
              Missed: {LIST_NAMES[list]}
            </Badge>
          ))
        )}
      </div>
      <dl className="evaluation-facts">
        <dt>Query read as</dt>
        <dd>
          <Tokens tokens={query.tokens} />
        </dd>
        {expected && (
          <>
            <dt>Should find</dt>
            <dd>
              {expected.text} <span className="faint">{expected.file}</span>
            </dd>
            <dt>Text read as</dt>
            <dd>
              <Tokens tokens={expected.tokens} />
            </dd>
          </>
        )}
        <dt>Came first</dt>
        <dd>
          {got?.text ?? 'Nothing'} <span className="faint">{got?.file}</span>
        </dd>
      </dl>
    </>
  );
}

export function StrayDetail({ stray }: { stray: Stray }): ReactElement {
  return (
    <div className="cluster">
      <a href={searchHref(stray.text)}>{stray.text}</a> read as <Tokens tokens={stray.tokens} />
      <span className="faint">
        {count(stray.count, 'time')}, first in {stray.file}
      </span>
    </div>
  );
}
