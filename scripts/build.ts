// Fetches the model, then builds the app into dist/ and the `standfinder` command into bin/.
import { build } from 'vite';
import { runScript } from './run.ts';

runScript('scripts/model.ts', process.argv.slice(2));
console.log('Building the app…');
await build({ logLevel: 'warn' });
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  // With everything bundled, the package installs on a laptop that has no network.
  ssr: { noExternal: true },
  build: {
    ssr: 'scripts/standfinder.ts',
    outDir: 'bin',
    target: 'node20',
    license: { fileName: 'third-party-notices.md' },
  },
});
console.log('The app is in dist/.');
