import type { ReactElement } from 'react';
import type { Excerpt, Failure, Stray, Tokenised } from '../../evaluate/types.ts';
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

function Quoted({
  label,
  excerpt,
  withTokens,
}: {
  label: string;
  excerpt: Excerpt;
  withTokens: boolean;
}): ReactElement {
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {excerpt.text.trim().replace(/[\t\n]+/g, ' · ')}
        <p className="faint">{excerpt.file}</p>
      </dd>
      {withTokens && (
        <>
          <dt>Text read as</dt>
          <dd>
            <Tokens tokens={excerpt.tokens} />
          </dd>
        </>
      )}
    </>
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
        {expected && <Quoted label="Should find" excerpt={expected} withTokens />}
        {got && <Quoted label="Came first" excerpt={got} withTokens={!expected} />}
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
