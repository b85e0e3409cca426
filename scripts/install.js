// Installs the locked dependencies unless they are there already. Plain JavaScript, since it runs before tsx exists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const OLDEST_NODE = '20.19';

const packagesIn = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {});

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([folder, { version, optional }]) => folder === '' || optional || installed[folder]?.version === version,
  );
}

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  console.error(`Standfinder needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

if (!isInstalled()) {
  console.log('Installing dependencies…');
  // No dependency needs its install script. The other flags undo what an outer `npm install -g` or NODE_ENV passes down.
  const { status } = spawnSync(
    'npm ci --ignore-scripts --include=dev --global=false --location=project --dry-run=false',
    {
      shell: true,
      stdio: 'inherit',
    },
  );
  process.exit(status ?? 1);
}
