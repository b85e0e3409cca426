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
  build: { ssr: 'scripts/standfinder.ts', outDir: 'bin', target: 'node20' },
});
console.log('The app is in dist/.');
