import { describe, expect, it } from 'vitest';
import { lines } from './fixtures/files.ts';

const BODY = 'Exhibitors who rebooked on site kept their place in the hall, and most of them took more space. '
  .repeat(4)
  .trim();

describe('the first paragraph of a text file', () => {
  it.each([
    ['short and standing alone', 'Post-show report'],
    [
      'a long line above longer text',
      'Why exhibitors who met hosted buyers on the first morning were the likeliest to book again.',
    ],
  ])('is its title when it is %s', async (_, title) => {
    expect(await lines('a.txt', `${title}\n\n${BODY}`)).toEqual([`# ${title}`, BODY]);
  });

  it.each([
    ['the first of many like paragraphs', Array(5).fill('The hall opens at nine and closes at six.')],
    ['a greeting', ['Dear Ms Okafor,', BODY]],
    ['a numbered clause', ['1. Fees are due in May', BODY]],
    ['two sentences', ['The show went well. Most stands were sold.', BODY]],
    ['all that there is', ['Stand 4C12']],
  ])('is no title when it is %s', async (_, paragraphs) => {
    expect(await lines('a.txt', paragraphs.join('\n\n'))).toEqual(paragraphs);
  });
});

it('joins wrapped lines, and starts a paragraph at each clause', async () => {
  const text = `Terms\r\n=====\r\n7.1 The organiser may move a stand to another place under clause\r\n7.2 of these terms, and must then give notice in writing at once.\r\n7.2 Notice runs for ten days.`;
  expect(await lines('a.txt', text)).toEqual([
    '# Terms',
    '7.1 The organiser may move a stand to another place under clause 7.2 of these terms, and must then give notice in writing at once.',
    '7.2 Notice runs for ten days.',
  ]);
});

it('does not take clauses with tabs, or sentences with commas, for a table', async () => {
  expect(await lines('a.txt', '1.\tFees are due.\n2.\tStands may move.')).toEqual([
    '1. Fees are due.',
    '2. Stands may move.',
  ]);
  expect(await lines('a.txt', 'Yes, we met, twice\nNo, they left, early')).toEqual([
    'Yes, we met, twice',
    'No, they left, early',
  ]);
});

it('reads English in UTF-8 that has a single accent', async () => {
  const text = 'The café is in the hall and the stand is there for the people of the show.';
  expect(await lines('a.txt', text)).toEqual([text]);
});

it('reads Markdown without its marks, with clause numbers as typed', async () => {
  const text = `---\nshow: Fabritech\n---\n# Terms\n\nSee **this** [plan](plan.pdf) and \`_build_list\`.\n\n3. Third\n7. Seventh\n\n| Company | Stand |\n|---|---|\n| H&M | 4C12 |`;
  expect(await lines('a.md', text)).toEqual([
    'show: Fabritech',
    '# Terms',
    'See this plan and _build_list.',
    '3. Third',
    '7. Seventh',
    'Company | Stand',
    'H&M | 4C12',
  ]);
});
