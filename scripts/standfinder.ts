#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { COMMON_HELP, COMMON_OPTIONS, parsePort, PORT, runCommand, serve } from './command.ts';

const HELP = `Usage: standfinder [--port NUMBER] [--folder PATH]

Serves Standfinder to this computer only, at http://localhost:${PORT}/
Your files stay in the browser: this command never sees them.

  --folder PATH   Serve another build of the app.
${COMMON_HELP}`;

// The same path holds for this file and for its compiled copy in bin/.
const BUILT_APP = fileURLToPath(new URL('../dist', import.meta.url));

await runCommand(HELP, async () => {
  const { values } = parseArgs({ options: { ...COMMON_OPTIONS, folder: { type: 'string', default: BUILT_APP } } });
  if (values.help) console.log(HELP);
  else await serve(values.folder, parsePort(values.port));
});
