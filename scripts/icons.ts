// Draws the PNG icons from public/icons/icon.svg. Run it after changing that file.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './browser.ts';

const ICONS = [
  { name: 'icon-192', pixels: 192, style: '' },
  { name: 'icon-512', pixels: 512, style: '' },
  // The system cuts its own shape from this one, so the colour fills it and the drawing keeps to the middle.
  { name: 'maskable-512', pixels: 512, style: 'background: #4c4ad9; padding: 8%' },
];

const svg = readFileSync('public/icons/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findBrowser() });
for (const { name, pixels, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: pixels, height: pixels } });
  await page.setContent(`<body style="margin: 0; display: grid; ${style}">${svg}</body>`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
