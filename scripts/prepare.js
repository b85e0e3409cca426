// npm runs this before it packs the project or installs it from git, and those need the built app.
// It also runs it after a plain install in a checkout, which should not download a model or build anything.
import { spawnSync } from 'node:child_process';
import path from 'node:path';

const { npm_command: command, npm_config_global: global, INIT_CWD: startedIn = '' } = process.env;
const startedInCheckout = `${startedIn}${path.sep}`.startsWith(`${process.cwd()}${path.sep}`);

if (!startedInCheckout || global === 'true' || ['pack', 'publish'].includes(command)) {
  // Progress goes to standard error, because scripts read the package's name from the output of `npm pack`.
  const { status } = spawnSync('npm run build', { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  process.exit(status ?? 1);
}
