import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LabelledReport } from '../../evaluate/types.ts';
import { Button } from '../parts/Button.tsx';
import { toCsv } from '../parts/csv.ts';
import { saveFile } from '../parts/save-file.ts';
import type { Compared } from './PlacesChart.tsx';
import { formatScore, METRIC_NAMES, RANKING_NAMES } from './words.ts';

export function MetricsTable({ metrics, rankings, inUse }: Compared & Pick<LabelledReport, 'metrics'>): ReactElement {
  const header = ['Ranking', ...METRIC_NAMES.map(([, name]) => name)];
  const rows = rankings.map((ranking) => [
    RANKING_NAMES[ranking],
    ...METRIC_NAMES.map(([metric]) => formatScore(metrics[ranking]?.[metric])),
  ]);
  return (
    <>
      <table className="table" aria-label="Scores">
        <thead>
          <tr>
            {header.map((name, column) => (
              <th key={name} className={column > 0 ? 'number' : undefined}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...scores], row) => (
            <tr key={name} data-leading={rankings[row] === inUse}>
              <th scope="row">{name}</th>
              {scores.map((score, column) => (
                <td key={column} className="number">
                  {score}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="evaluation-note">
        <p className="faint">
          1 is perfect. Recall is the share of right answers in the first 1, 5 or 10 places; MRR is how high the first
          of them stands; nDCG sums up the whole top ten.
        </p>
        <Button size="small" icon={Download} onClick={() => saveFile('scores.csv', toCsv([header, ...rows]))}>
          Export scores
        </Button>
      </div>
    </>
  );
}
