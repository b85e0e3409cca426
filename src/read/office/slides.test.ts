import { expect, it } from 'vitest';
import { edited, lines, read, saved } from '../fixtures/files.ts';

it.each(['pptx', 'ppt', 'odp'])(
  'gives each slide of a %s its number, its title first, and its notes',
  async (format) => {
    const deck = await lines(`a.${format}`, saved(`deck.${format}`));
    expect(deck[0]).toBe('(slide 1) # Show review');
    expect(deck.slice(1).map((line) => line.replace('# ', ''))).toEqual([
      '(slide 1) Visitors rose by a fifth.',
      '(slide 2) Next year',
      '(slide 2) Hall 9 opens in Malmö.',
      '(slide 2) 深圳 sends a pavilion.',
      '(slide 2, notes) Mention the car park.',
    ]);
  },
);

it('numbers slides in the order of the show', async () => {
  const swapped = await edited(saved('deck.pptx'), {
    'ppt/presentation.xml': (xml) => xml.replace(/(<p:sldId [^>]*>)(<p:sldId [^>]*>)/, '$2$1'),
  });
  expect(await lines('a.pptx', swapped)).toEqual(
    expect.arrayContaining(['(slide 1, notes) Mention the car park.', '(slide 2) # Show review']),
  );
});

it('reads the tables, charts and comments of a slide', async () => {
  const text = (words) => `<a:p><a:r><a:t>${words}</a:t></a:r></a:p>`;
  const cell = (words, more = '') => `<a:tc ${more}><a:txBody>${text(words)}</a:txBody></a:tc>`;
  const points = (...values) => values.map((value, n) => `<c:pt idx="${n}"><c:v>${value}</c:v></c:pt>`).join('');
  const table = `<a:tbl><a:tr>${cell('4C12', 'rowSpan="2"')}${cell('Orrery')}</a:tr><a:tr>${cell('', 'vMerge="1"')}${cell('Tansy')}</a:tr></a:tbl>`;
  const deck = await edited(saved('deck.pptx'), {
    'ppt/slides/slide1.xml': (xml) => xml.replace('</p:spTree>', `<p:graphicFrame>${table}</p:graphicFrame>$&`),
    'ppt/slides/_rels/slide1.xml.rels': (xml) =>
      xml.replace(
        '</Rel',
        '<Relationship Id="a" Type="x/chart" Target="../chart.xml"/><Relationship Id="b" Type="x/comments" Target="/ppt/said.xml"/>$&',
      ),
    'ppt/chart.xml': () =>
      `<c:chart><c:title>${text('Footfall')}</c:title><c:ser><c:tx>${points('Buyers')}</c:tx><c:cat>${points(2023, 2024)}</c:cat><c:val>${points('4.4000000000000004', 910)}</c:val></c:ser></c:chart>`,
    'ppt/said.xml': () => '<p:cmLst><p:cm><p:text>Check this.</p:text></p:cm></p:cmLst>',
  });
  expect((await lines('a.pptx', deck)).slice(2, 9)).toEqual([
    '(slide 1) 4C12 | Orrery',
    '(slide 1) 4C12 | Tansy',
    '(slide 1, chart) Footfall',
    '(slide 1, chart) | Buyers',
    '(slide 1, chart) 2023 | 4.4',
    '(slide 1, chart) 2024 | 910',
    '(slide 1, comment) Check this.',
  ]);
});

it('names a slide that is only a picture', async () => {
  const deck = await edited(saved('deck.pptx'), { 'ppt/slides/slide1.xml': () => '<p:sld><p:pic/></p:sld>' });
  expect((await read('a.pptx', deck)).gaps).toEqual([
    { reason: expect.stringContaining('Slide 1 holds only pictures') },
  ]);
});
