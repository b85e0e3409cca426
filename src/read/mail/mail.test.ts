import { expect, it } from 'vitest';
import { failure, lines } from '../fixtures/files.ts';
import { eml, msg } from '../fixtures/mails.ts';

it('reads a mail that has only HTML, with its envelope and its table', async () => {
  const mail = eml('<p>Booked:<table><tr><td>Company<td>Stand<tr><td>Tansy<td>4C12</table>', [['order.txt', 'x']]);
  expect(await lines('a.eml', mail)).toEqual([
    '# Stand für 2024',
    'From: Ana Ruiz <ana@example.com>',
    'To: imre@example.com',
    'Date: 2024-03-14',
    'Attachments: order.txt',
    'Booked:',
    'Company | Stand',
    'Tansy | 4C12',
  ]);
});

it('reads a plain mail in the encoding that it states', async () => {
  const mail = 'Subject: Hi\nContent-Type: text/plain; charset=iso-8859-1\n\nGrüße aus Köln';
  expect(await lines('a.eml', Buffer.from(mail, 'latin1'))).toEqual(['# Hi', 'Grüße aus Köln']);
});

it('reads an Outlook mail', async () => {
  expect(await lines('a.msg', msg('Confirmed.\r\n\r\n深圳', ['order.txt', 'x']))).toEqual([
    '# Stand für 2024',
    'From: Ana Ruiz',
    'Attachments: order.txt',
    'Confirmed.',
    '深圳',
  ]);
});

it('refuses a file that is no mail', async () => {
  expect(await failure('a.eml', 'just some words')).toMatchObject({ cause: 'damaged' });
});
