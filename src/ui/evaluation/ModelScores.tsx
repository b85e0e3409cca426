import type { ReactElement } from 'react';
import { RANKINGS, type ScoreHistory } from '../../evaluate/types.ts';
import { useStatusOf } from '../library-context.ts';
import { Badge } from '../parts/Feedback.tsx';
import { Section } from '../parts/Screen.tsx';
import { count, formatDay, joined } from '../parts/wording.ts';
import { formatScore, RANKING_NAMES } from './words.ts';

export function ModelScores({ models }: Pick<ScoreHistory, 'models'>): ReactElement {
  const inUse = useStatusOf((status) => status.model.name);
  const [latest] = models;
  return (
    <Section
      title="Models side by side"
      description="The latest overall score (nDCG@10) of each model that has been tried on your labelled queries."
    >
      <table className="table">
        <thead>
          <tr>
            <th>Model</th>
            {RANKINGS.map((ranking) => (
              <th key={ranking} className="number">
                {RANKING_NAMES[ranking]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {models.map(({ model, at, queries, passages, labels, metrics }) => (
            <tr key={model}>
              <th scope="row">
                {model} {model === inUse && <Badge tone="accent">In use</Badge>}
                {(labels !== latest.labels || passages !== latest.passages) && (
                  <Badge tone="warn">Other queries or files</Badge>
                )}
                <p className="faint">
                  {joined([formatDay(at), count(queries, 'query', 'queries'), count(passages, 'passage')])}
                </p>
              </th>
              {RANKINGS.map((ranking) => (
                <td key={ranking} className="number">
                  {formatScore(metrics[ranking]?.ndcg)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
