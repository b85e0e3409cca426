import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { RequestListener, Server } from 'node:http';
import path from 'node:path';
import { files, listen } from './server.ts';

/** Browsers keep storage per address, port included: on any other port the person's library would look empty. */
export const PORT = 4712;

export const COMMON_OPTIONS = {
  port: { type: 'string', default: String(PORT) },
  help: { type: 'boolean', short: 'h' },
} as const;

export const COMMON_HELP = `  --port NUMBER   Use another port. The browser keeps a separate library for each port.
  -h, --help      Show this help.`;

/** Runs a command's work, and turns a failure into its message and exit code 1. */
export async function runCommand(help: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    console.error(code?.startsWith('ERR_PARSE_ARGS') ? `${message}\n\n${help}` : message);
    process.exitCode = 1;
  }
}

export function parsePort(text: string): number {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port < 1 || port > 65535) {
    throw new Error(`--port takes a number from 1 to 65535, not "${text}".`);
  }
  return port;
}

export async function serve(folder: string, port: number): Promise<void> {
  if (!existsSync(path.join(folder, 'index.html'))) {
    throw new Error(`There is no built app in ${folder}. Make one with "npm run build".`);
  }
  await takePort(port, files(folder));
  console.log(`Standfinder is running at http://localhost:${port}/\nPress Ctrl+C to stop.`);
}

export async function requireFreePort(port: number): Promise<void> {
  const server = await takePort(port, (_, response) => response.end());
  await once(server.close(), 'close');
}

function takePort(port: number, answer: RequestListener): Promise<Server> {
  return listen(answer, port).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is already in use.
If Standfinder is running already, open http://localhost:${port}/
Otherwise close the program that uses the port, and try again.
You can choose another with --port, but your library belongs to its address and will not be there.`);
  });
}
