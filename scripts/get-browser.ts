// Makes sure that the browser tests have a browser.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser.ts';

const isRoot = process.getuid?.() === 0;

function attempt(command: string): void {
  console.log(`\n> ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findBrowser()) {
  // Only root can add the system libraries that the download needs.
  attempt(`playwright install chromium --no-shell${isRoot ? ' --with-deps' : ''}`);
}
if (!findBrowser() && isRoot) attempt('apt-get update && apt-get install --yes --no-install-recommends chromium');
if (!findBrowser()) {
  console.error('The tests need Chrome, Chromium or Edge. Install one, or give its path in the CHROMIUM variable.');
  process.exitCode = 1;
}
