import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The browser that tests run in: the one named by CHROMIUM, an installed one, or else Playwright's own download. */
export function findBrowser(): string | undefined {
  const { CHROMIUM, PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  if (CHROMIUM) return CHROMIUM;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? path.join(folder, name) : [])));
  return [
    ...within(PATH.split(path.delimiter), COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...within([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], WINDOWS_PROGRAMS),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}
