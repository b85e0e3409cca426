import { expect, it } from 'vitest';
import { failure, lines } from './fixtures/files.ts';

it('reads what a page shows, and none of its code', async () => {
  const page = `<title>Rates</title><style>p{}</style><script>var x</script><h2>Hall <b>4</b></h2>
    <p>H&amp;M pays <del>18,000</del> <ins>15,000</ins><br>net<ol type=a start=2><li><p>Power<li>Water</ol>`;
  expect(await lines('a.html', page)).toEqual([
    '# Rates',
    '# Hall 4',
    'H&M pays 15,000',
    'net',
    'b. Power',
    'c. Water',
  ]);
});

it('reads a page in Windows-1252 that does not say so', async () => {
  const page = Buffer.from('<p>Die Gebühr für Müller beträgt 500 \x80.</p>', 'latin1');
  expect(await lines('a.htm', page)).toEqual(['Die Gebühr für Müller beträgt 500 €.']);
});

it('repeats a cell in each row that it spans, inside a table that is only layout', async () => {
  const stands =
    '<table><tr><th>Stand<th colspan=2>Company<tr><td rowspan=2>4C12<td>Orrery<td>UK<tr><td>Tansy<td>FR</table>';
  expect(await lines('a.html', `<table><tr><td>Menu<td>${stands}</table>`)).toEqual([
    'Menu',
    'Stand | Company |',
    '4C12 | Orrery | UK',
    '4C12 | Tansy | FR',
  ]);
});

it('reads a directory of repeated elements as a table', async () => {
  const cards = [...'ABCDE'].map(
    (name, n) => `<li><h3 class="name"><a>${name}</a></h3><div><span class="booth big">${n}</span></div>`,
  );
  expect(await lines('a.html', `<ul>${cards.join('')}</ul>`)).toEqual([
    '= name | booth',
    'A | 0',
    'B | 1',
    'C | 2',
    'D | 3',
    'E | 4',
  ]);
});

it('leaves repeated sections of prose as prose', async () => {
  const sections = '<div><h3>Question</h3><p>Answer</p></div>'.repeat(5);
  expect((await lines('a.html', `<main>${sections}</main>`)).slice(0, 2)).toEqual(['# Question', 'Answer']);
});

it('refuses tags that nest without end', async () => {
  expect(await failure('a.html', `${'<div>'.repeat(200_000)}x`)).toMatchObject({ cause: 'limit' });
});

it('reads a preformatted list of any length', async () => {
  expect(await lines('a.html', `<pre>${'4C12\n'.repeat(150_000)}</pre>`)).toHaveLength(150_000);
});
