import type { ReactElement } from 'react';
import { LISTS, type Failure, type SelfTestReport } from '../../evaluate/types.ts';
import { Callout } from '../parts/Feedback.tsx';
import { Fold } from '../parts/Fold.tsx';
import { count } from '../parts/wording.ts';
import { FailureDetail, StrayDetail } from './FailureDetail.tsx';
import { LongList } from './LongList.tsx';
import { LIST_NAMES, outOf } from './words.ts';

const ROWS: [keyof SelfTestReport['tallies'], string][] = [
  ['stand', 'Stand numbers'],
  ['company', 'Company names'],
  ['reference', 'Contract references'],
  ['respelt', 'The same in other spellings'],
  ['own', 'Your own cases'],
];

/** The person reads the leading list and the answer. A miss in one of the other two lists costs them nothing. */
const matters = ({ failed }: Failure): boolean => failed === 'absent' || failed.includes('best');

export function SelfTestResult({ report }: { report: SelfTestReport }): ReactElement {
  const { cases, tallies, absent, meaning, failures, strays } = report;
  if (cases.total + absent.total + strays.length === 0) {
    return (
      <Callout>
        No stand number, company name or reference was found to test. Add an exhibitor list, or paste cases of your own
        below.
      </Callout>
    );
  }
  const wrong = failures.filter(matters);
  const aside = failures.filter((failure) => !matters(failure));
  const lists = LISTS.filter((list) => meaning || list !== 'vector');

  return (
    <>
      <div role="status" aria-label="Self-test result">
        <Callout tone={wrong.length === 0 ? 'good' : 'warn'}>
          <strong className="evaluation-verdict">
            {outOf(cases.passed.best, cases.total)} came first, in every spelling
          </strong>
          {absent.total > 0 &&
            `${outOf(absent.passed, absent.total)} codes that are in no file were reported as absent.`}
        </Callout>
      </div>
      <table className="table" aria-label="Right in first place">
        <thead>
          <tr>
            <th>Right in first place</th>
            {lists.map((list) => (
              <th key={list} className="number">
                {LIST_NAMES[list]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.filter(([kind]) => tallies[kind].total > 0).map(([kind, name]) => (
            <tr key={kind}>
              <th scope="row">{name}</th>
              {lists.map((list) => (
                <td key={list} className="number" data-leading={list === 'best'}>
                  {outOf(tallies[kind].passed[list], tallies[kind].total)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {meaning && cases.passed.vector < cases.passed.best && (
        <p className="faint">
          Meaning alone is expected to miss some: to a model, neighbouring codes look alike. That is why your best
          matches use keywords too.
        </p>
      )}
      {wrong.length > 0 && (
        <Fold title="Failures" count={wrong.length} open>
          <LongList items={wrong} show={(failure) => <FailureDetail failure={failure} />} />
        </Fold>
      )}
      {aside.length > 0 && (
        <Fold title="Missed by keyword or meaning alone, but right in your best matches" count={aside.length}>
          <LongList items={aside} show={(failure) => <FailureDetail failure={failure} />} />
        </Fold>
      )}
      {strays.length > 0 && (
        <Fold title="Looks like a code, but was not read as one" count={strays.length}>
          <p className="faint">
            {count(strays.length, 'string')} in your files can be found only as separate words. If any is an identifier,
            add its format in <a href="#settings">Settings</a>.
          </p>
          <LongList items={strays} show={(stray) => <StrayDetail stray={stray} />} />
        </Fold>
      )}
    </>
  );
}
