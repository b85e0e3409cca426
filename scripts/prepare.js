// npm runs this before it packs the project or installs it from git, and those need the built app.
// It also runs it after a plain install in a checkout, which should not download a model or build anything.
import { spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, unlinkSync } from 'node:fs';
import path from 'node:path';

const { env } = process;
const isGlobal = env.npm_config_global === 'true';
const isPacking = ['pack', 'publish'].includes(env.npm_command);
const startedInCheckout = `${env.INIT_CWD}${path.sep}`.startsWith(`${process.cwd()}${path.sep}`);
// To install from git, npm first runs `npm install` in a temporary clone, and then this script once more.
const isFirstPassOfGitInstall = Boolean(env._PACOTE_NO_PREPARE_);

/**
 * That first pass inherits --global, and so links the clone where the package is to go. npm would then unpack the
 * package into the clone that it is reading, and delete both.
 */
function undoGlobalLink() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const link = path.join(env.npm_config_global_prefix, modules, env.npm_package_name);
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  unlinkSync(link);
  mkdirSync(link);
}

if (isFirstPassOfGitInstall) {
  if (isGlobal) undoGlobalLink();
} else if (isGlobal || isPacking || !startedInCheckout) {
  // Progress goes to standard error, because scripts read the package's name from the output of `npm pack`.
  const { status } = spawnSync('npm run build', { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  process.exit(status ?? 1);
}
