import type { ReactElement } from 'react';
import { LISTS, type ScoreHistory } from '../../evaluate/types.ts';
import { Fold } from '../parts/Fold.tsx';
import { count } from '../parts/wording.ts';
import { formatMoment, LIST_NAMES, outOf } from './words.ts';

export function SelfTestHistory({ history }: { history: ScoreHistory['selfTests'] }): ReactElement {
  return (
    <Fold title="Scores over time" count={history.length}>
      <table className="table" aria-label="Scores over time">
        <thead>
          <tr>
            <th>When</th>
            {LISTS.map((list) => (
              <th key={list} className="number">
                {LIST_NAMES[list]}
              </th>
            ))}
            <th className="number">Absent codes</th>
          </tr>
        </thead>
        <tbody>
          {history.map(({ at, model, passages, cases, absent, meaning }) => (
            <tr key={at}>
              <th scope="row">
                {formatMoment(at)}
                <p className="faint">
                  {count(passages, 'passage')} · {model}
                </p>
              </th>
              {LISTS.map((list) => (
                <td key={list} className="number">
                  {list === 'vector' && !meaning ? '–' : outOf(cases.passed[list], cases.total)}
                </td>
              ))}
              <td className="number">{outOf(absent.passed, absent.total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Fold>
  );
}
