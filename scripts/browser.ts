import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const { env } = process;
const ON_PATH = env.PATH?.split(path.delimiter) ?? [];
const ON_WINDOWS = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];

function within(folders: (string | undefined)[], names: string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? path.join(folder, name) : [])));
}

/** The browser that tests run in: the one named by CHROMIUM, an installed one, or else Playwright's own download. */
export function findBrowser(): string | undefined {
  const places = [
    ...within(ON_PATH, ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...within(ON_WINDOWS, ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']),
    chromium.executablePath(),
  ];
  return env.CHROMIUM ?? places.find(existsSync);
}

export function findFirefox(): string | undefined {
  const places = [
    ...within(ON_PATH, ['firefox-esr', 'firefox']),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...within(ON_WINDOWS, ['Mozilla Firefox/firefox.exe']),
  ];
  return env.FIREFOX ?? places.find(existsSync);
}
