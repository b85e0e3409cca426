// The main journey in Firefox, over WebDriver BiDi, which Playwright does not speak to a stock browser.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import puppeteer, { type ElementHandle, type Page } from 'puppeteer-core';
import { findFirefox } from '../scripts/browser.ts';
import { VIEWPORT } from './environment.ts';
import { Host } from './host.ts';
import { PARAPHRASE, showReport, STAND } from './journey.ts';

const executablePath = findFirefox();
assert(executablePath, 'Install Firefox, or give its path in the FIREFOX variable.');

const scratch = mkdtempSync(path.join(tmpdir(), 'standfinder-firefox-'));
const host = new Host();

/** One run of the browser, always on the same profile. */
async function session(work: (page: Page) => Promise<void>): Promise<void> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    userDataDir: path.join(scratch, 'profile'),
    defaultViewport: VIEWPORT,
  });
  try {
    console.log(await browser.version());
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.setDefaultTimeout(150_000);
    await page.goto(host.url);
    await page.waitForSelector('[data-phase="ready"][data-offline="ready"]');
    await work(page);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

async function add(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  writeFileSync(path.join(scratch, name), content);
  const picker = (await page.waitForSelector(
    'input[type="file"][multiple]:not([webkitdirectory])',
  )) as ElementHandle<HTMLInputElement>;
  await picker.uploadFile(path.join(scratch, name));
  await page.waitForSelector('[data-drops="1"][data-phase="ready"]');
  console.log(`  ✓ ${name} is read and embedded`);
}

async function expectFirst(page: Page, list: string, { query, answer }: typeof STAND): Promise<void> {
  await page.locator('input[type="search"]').fill(query);
  await page.waitForSelector(`[data-query="${query}"]:not([aria-busy="true"])`);
  const first = await page.$eval(`[data-query] [aria-label*="${list}" i] [data-file]`, (hit) => hit.textContent);
  assert(first?.includes(answer), `"${query}" gave "${first}" first in the ${list} list.`);
  console.log(`  ✓ "${query}" finds "${answer}" first (${list})`);
}

try {
  await host.start();
  await session(async (page) => {
    await add(page, 'report.pdf', await showReport());
    await expectFirst(page, 'fused', STAND);
  });

  await host.stop();
  console.log('The host is stopped, and the browser restarted.');
  await session(async (page) => {
    assert(await page.evaluate('crossOriginIsolated'), 'The service worker did not isolate the page.');
    await expectFirst(page, 'fused', STAND);
    await expectFirst(page, 'vector', PARAPHRASE);
    await add(page, 'stands.csv', 'Company,Stand\nTern Optics,7B04\nQuill Robotics,7B40\n');
    await expectFirst(page, 'fused', { query: '7b04', answer: 'Tern Optics' });
  });
  assert.deepEqual(host.strays, []);
} finally {
  await host.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
