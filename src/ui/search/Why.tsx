import type { ReactElement } from 'react';
import type { Explanation, Hit } from '../../search/types.ts';
import { MarkAnswer } from '../evaluation/MarkAnswer.tsx';
import { joined } from '../parts/wording.ts';

const place = (rank: number | undefined): string => (rank ? `#${rank}` : 'not ranked');

function fusionSum({ k, keywordRank, vectorRank, sum }: NonNullable<Explanation['fusion']>): string {
  const shares = [keywordRank, vectorRank].map((rank) => rank && `1/(${k} + ${rank})`);
  return `${joined(shares, ' + ')} = ${sum.toFixed(5)}`;
}

export function Why({ hit: { why, ranks, exact }, hit, query }: { hit: Hit; query: string }): ReactElement {
  return (
    <div className="why">
      {exact && <p>It holds exactly what you asked for, so it comes before everything that does not.</p>}
      <dl>
        <dt>Keyword (BM25)</dt>
        <dd>
          {place(ranks.keyword)} · score {why.bm25.toFixed(2)}
          {why.terms.map(({ term, idf, score, synonym }, position) => (
            <p key={position}>
              <strong>{term}</strong>
              {synonym && ' (synonym)'}: {score.toFixed(2)}, rarity (IDF) {idf.toFixed(2)}
            </p>
          ))}
        </dd>
        <dt>Meaning (vector)</dt>
        <dd>{joined([place(ranks.vector), why.cosine !== undefined && `cosine ${why.cosine.toFixed(3)}`])}</dd>
        {why.fusion && (
          <>
            <dt>Rank fusion</dt>
            <dd>
              {place(ranks.fused)} · {fusionSum(why.fusion)}
              {exact && <p>Ranks count among the exact matches.</p>}
            </dd>
          </>
        )}
        {why.rerank && (
          <>
            <dt>Re-ranked</dt>
            <dd>
              {place(ranks.best)} · score {why.rerank.score.toFixed(2)}
              {why.rerank.pairs.map(({ asked, answered, similarity }, position) => (
                <p key={position}>
                  <strong>{asked}</strong> is answered by <strong>{answered}</strong> ({similarity.toFixed(2)})
                </p>
              ))}
            </dd>
          </>
        )}
      </dl>
      <MarkAnswer query={query} hit={hit} />
    </div>
  );
}
