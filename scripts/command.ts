import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { files, listen } from './server.ts';

/** Browsers keep storage per address, port included: on any other port the person's library would look empty. */
const PORT = 4712;

const HELP = `Usage: standfinder [--port NUMBER] [--folder PATH]

Serves Standfinder to this computer only, at http://localhost:${PORT}/
Your files stay in the browser: this command never sees them.

  --port NUMBER  Use another port. The browser keeps a separate library for each port.
  --folder PATH  Serve another build of the app.
  -h, --help     Show this help.`;

function portTaken(port: number): string {
  return `Port ${port} is already in use.
If Standfinder is running already, open http://localhost:${port}/
Otherwise close the program that uses the port, and try again.
You can choose another with --port, but your library belongs to its address and will not be there.`;
}

/** The `standfinder` command. Resolves once it is serving, or has said why not and set the exit code. */
export async function runCommand(args: string[], builtApp: string): Promise<void> {
  try {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: 'string', default: String(PORT) },
        folder: { type: 'string', default: builtApp },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (values.help) console.log(HELP);
    else await serve(values.folder, parsePort(values.port));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    console.error(code?.startsWith('ERR_PARSE_ARGS') ? `${message}\n\n${HELP}` : message);
    process.exitCode = 1;
  }
}

function parsePort(text: string): number {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port < 1 || port > 65535) {
    throw new Error(`--port takes a number from 1 to 65535, not "${text}".`);
  }
  return port;
}

async function serve(folder: string, port: number): Promise<void> {
  if (!existsSync(path.join(folder, 'index.html'))) {
    throw new Error(`There is no built app in ${folder}. Make one with "npm run build".`);
  }
  await listen(files(folder), port).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(portTaken(port)) : error;
  });
  console.log(`Standfinder is running at http://localhost:${port}/\nPress Ctrl+C to stop.`);
}
