import { describe, expect, it } from 'vitest';
import { answeredBy, isMarked, mark, mergeQueries, unmark } from './labels.ts';

const passage = (text: string) => ({ text, place: {} });
const answer = (file: string, text = '', grade = 1) => ({ file, text, grade });
const PATHS = ['Expo/2024/Report.pdf'];

describe('a right answer', () => {
  const isAnswer = answeredBy(passage('Müller   GmbH\nwill rebook.'), PATHS);

  it('names a file by any end of its path, with or without the extension', () => {
    for (const file of ['', 'report', 'Report.pdf', '2024\\Report.pdf', PATHS[0]])
      expect(isAnswer(answer(file))).toBe(true);
    for (const file of ['port.pdf', '2023/Report.pdf', 'Report.csv']) expect(isAnswer(answer(file))).toBe(false);
  });

  it('quotes a passage without regard to case, accents or spacing', () => {
    expect(isAnswer(answer('', 'muller gmbh will'))).toBe(true);
    expect(isAnswer(answer('', 'will cancel'))).toBe(false);
  });
});

describe('labels', () => {
  it('marks one passage of a file and not its neighbour, and forgets a query with its last answer', () => {
    const [row, neighbour] = [passage('Acme\t4C12'), passage('Acme\t4C13')];
    const marked = mark([], '4c12 ', row, PATHS);
    expect(isMarked(marked, '4C12', row, PATHS)).toBe(true);
    expect(isMarked(marked, '4C12', neighbour, PATHS)).toBe(false);
    expect(isMarked(marked, '4C13', row, PATHS)).toBe(false);
    expect(unmark(marked, '4C12', neighbour, PATHS)).toEqual(marked);
    expect(unmark(marked, '4C12', row, PATHS)).toEqual([]);
  });

  it('merges two sets without losing or overwriting anything', () => {
    const mine = [{ query: 'NPS', kind: 'acronym' as const, answers: [answer('a.pdf', '', 2)] }];
    const theirs = [
      { query: 'nps', kind: 'code' as const, answers: [answer('A.pdf'), answer('b.pdf')] },
      { query: 'theft', answers: [answer('c.pdf')] },
    ];
    expect(mergeQueries(mine, theirs)).toEqual([
      { ...mine[0], answers: [answer('a.pdf', '', 2), answer('b.pdf')] },
      theirs[1],
    ]);
  });
});
