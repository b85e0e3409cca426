import { parseArgs } from 'node:util';
import { COMMON_HELP, COMMON_OPTIONS, parsePort, PORT, requireFreePort, runCommand, serve } from './command.ts';
import { runScript } from './run.ts';

const HELP = `Usage: npm start -- [--model NAME|FOLDER] [--port NUMBER]

Fetches the model, builds Standfinder and serves it to this computer only, at http://localhost:${PORT}/

  --model NAME    Use another embedding model from Hugging Face, or take the model from a folder.
${COMMON_HELP}`;

await runCommand(HELP, async () => {
  const { values } = parseArgs({ options: { ...COMMON_OPTIONS, model: { type: 'string' } } });
  if (values.help) return console.log(HELP);
  const port = parsePort(values.port);
  // Asked first, because a build empties the folder that a running copy serves.
  await requireFreePort(port);
  runScript('scripts/build.ts', values.model === undefined ? [] : ['--model', values.model]);
  await serve('dist', port);
});
