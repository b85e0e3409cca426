import { readFile } from 'node:fs/promises';
import { expect, file, test } from './app.ts';
import { SMALL_ARCHIVE } from './small-archive.ts';

test('a filter can be removed, and Back and a reload each return to their search', async ({ app, page }) => {
  await app.add(SMALL_ARCHIVE);
  await app.search('4C12 in 2024');
  await page.getByRole('button', { name: /^Remove year 2024/i }).click();
  await expect(app.answer).toContainText(/Aldgate Optics Ltd.*Brightwell Lamps GmbH/);

  await page.goBack();
  await expect(app.searchBox).toHaveValue('4C12 in 2024');
  await expect(app.answer).not.toContainText('Brightwell');
  await app.reload();
  await expect(app.answer).toContainText('Aldgate Optics Ltd');
});

test('markup in names and cells stays text, and a formula is exported as text', async ({ app, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await app.add([
    file(`${markup} 2024.csv`, `Company,Stand,Hall\n${markup} Ltd,4C12,4\n=1+1,4C13,4\nPlover Ltd,4C14,4`),
  ]);
  await app.search('4C12');
  await expect(app.answer).toContainText(`${markup} Ltd`);
  await expect(app.hits().first()).toContainText(`${markup} 2024.csv`);
  await expect(page.locator('main img')).toHaveCount(0);

  await app.search('hall 4 2024');
  await expect(app.answer).toContainText('3 bookings');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(`"'=1+1",4C13`);

  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await expect(page.getByRole('table')).toContainText(`${markup} 2024.csv`);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('a slow query never overwrites a newer one', async ({ app, page }) => {
  await app.add(SMALL_ARCHIVE, 'ready');
  await app.search('4D01');
  // Holds the search for 4C13 on its way to the worker, and notes each query whose results reach the page.
  const watch = await page.evaluateHandle(() => {
    const seen = { shown: [] as string[], release: undefined as undefined | (() => void) };
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: any) {
      if (message.argumentList?.[0]?.value?.query === '4C13') seen.release = () => post.call(this, message);
      else post.call(this, message);
    };
    const results = document.querySelector<HTMLElement>('[data-query]')!;
    new MutationObserver(() => seen.shown.push(results.dataset.query!)).observe(results, {
      attributeFilter: ['data-query'],
    });
    return seen;
  });

  await app.searchBox.fill('4C13');
  await app.searchBox.fill('5A02');
  await expect(app.results).toHaveAttribute('aria-busy', 'true');
  await watch.evaluate((seen) => seen.release!());
  await expect(app.results).toHaveAttribute('aria-busy', 'false');
  await expect(app.answer).toContainText('Eider Filament');
  expect(await watch.evaluate((seen) => seen.shown)).toEqual(['5A02']);
});

test('one key hides amounts, other companies, past searches and the files', async ({ app, page }) => {
  const body = page.locator('body');
  await app.add(SMALL_ARCHIVE, 'ready');
  await app.search('Brightwell');
  await page.keyboard.press('Enter');
  await app.search('Aldgate');
  await expect(app.answer).toContainText('14,400');
  await app.hits().first().click();
  await expect(page.locator('.viewer-pane')).toBeVisible();

  await app.searchBox.press('F2');
  await expect(app.answer).toContainText(/Aldgate Optics Ltd.*4C12/);
  const others = /14,400|11,700|Brightwell|Corvid|Dunlin|Eider/;
  expect(await body.innerHTML()).not.toMatch(others);

  await page.getByRole('button', { name: 'Clear the search' }).click();
  await app.reload();
  await expect(page.getByRole('button', { name: 'Customer view', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  expect(await body.innerHTML()).not.toMatch(others);
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await expect(body).toContainText('Hidden in customer view');
  await expect(body).not.toContainText('.csv');

  await page.keyboard.press('F2');
  await page.keyboard.press('/');
  await expect(page.getByRole('region', { name: 'Recent searches' })).toContainText('Brightwell');
});

test('at 1280 x 720, each kind of answer shows without scrolling', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByText('No network needed').locator('..')).toBeInViewport({ ratio: 1 });
  const halls = Array.from(
    { length: 12 },
    (_, n) => `Wren ${'ABCDEFGHIJKL'[n]} Castings and Forgings Ltd,K21,${n + 1}`,
  );
  await app.add([...SMALL_ARCHIVE, file('Forgefair 2022 exhibitors.csv', ['Company,Stand,Hall', ...halls].join('\n'))]);
  for (const [query, shown] of [
    ['K21', /Wren A .*Wren L /],
    ['who was next to 4C13', /Only a floor plan says who was next door.*On the stand itself.*Brightwell/],
    ['exhibitors at Lumenfair 2024', /5 bookingsExport/],
    ['who was on stand 4D01 in 2024', /Corvid Glass.*Dunlin Prisms/],
    ['4c12', /Lumenfair 2024.*Aldgate.*Lumenfair 2023.*Brightwell/],
    ['stands 4C13 and 5A02', /Stand 4C13.*Brightwell.*Stand 5A02.*Eider/],
    ['who was on 4C21 in 2024', /No stand 4C21/],
    ['aldgate', /36 sqm.*£14,400.*30 sqm.*£11,700/],
    ['what did Aldgate pay in 2024', /Fee£14,400/],
    ['Aldgate clause 7.2', /may relocate/],
    ['hall 4 2024', /4 bookings · Lumenfair 2024.*Dunlin/],
  ] as const) {
    await app.search(query);
    await expect(app.answer).toContainText(shown);
    await expect(app.answer).toBeInViewport({ ratio: 1 });
  }
});

test('on a tablet, an answer’s sources still show their row', async ({ app, page }) => {
  await page.setViewportSize({ width: 820, height: 1100 });
  await app.add(SMALL_ARCHIVE);
  for (const query of ['4c12', 'aldgate', 'hall 4 2024']) {
    await app.search(query);
    const row = app.answer.getByRole('button', { name: /2024 exhibitors\.csv.*row 2/ }).getByText('row 2');
    await expect(row).toBeInViewport({ ratio: 1 });
    expect(await row.evaluate((place) => place.scrollWidth - place.clientWidth)).toBe(0);
  }
});

test('a failed search says so in place of the last answer, and Reload asks again', async ({ app, page }) => {
  await app.add(SMALL_ARCHIVE, 'ready');
  await app.search('4C12');
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {
      throw new Error('The worker has gone.');
    };
  });
  await app.search('4C13');
  await expect(app.results.getByRole('alert')).toContainText(/This search failed.*The worker has gone/);
  await expect(app.answer).toHaveCount(0);
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(app.answer).toContainText('Brightwell');
});
