import path from 'node:path';
import { defineConfig } from '@playwright/test';
import { DIST, LAUNCH_OPTIONS, PORT, ROOT, VIEWPORT } from './environment.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  testIgnore: '**/bench/**',
  outputDir: path.join(ROOT, 'test-results', String(PORT)),
  // The app itself uses every core.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // The report still names a test that needed its second try.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: VIEWPORT,
    launchOptions: LAUNCH_OPTIONS,
    // Caching the whole app would add seconds to every test. Those about offline use allow it again.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  webServer: {
    command: `node --import tsx scripts/standfinder.ts --folder "${DIST}" --port ${PORT}`,
    cwd: ROOT,
    url: `http://127.0.0.1:${PORT}/`,
  },
});
