import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { files, listen } from '../scripts/server.ts';
import { integrityOf } from '../src/offline/integrity.ts';
import { DIST } from './environment.ts';

const built = (file: string): string => readFileSync(path.join(DIST, file), 'utf8');

/** The least that a static host does: it serves the build under a sub-path, with no special headers. */
export class Host {
  static readonly FOLDER = '/tools/stand%20finder/';
  /** Paths within the app's folder, in the order asked for. */
  readonly requests: string[] = [];
  /** Whole paths that were asked for outside it. */
  readonly strays: string[] = [];
  /** Answers that take the place of the build's files. */
  readonly overrides = new Map<string, (response: ServerResponse) => void>();
  url = '';
  private server?: Server;
  private readonly build = files(DIST, {});

  /** After a stop, it starts again at the same address. */
  async start(): Promise<void> {
    const port = this.url ? Number(new URL(this.url).port) : 0;
    this.server = await listen((request, response) => this.answer(request, response), port);
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${Host.FOLDER}`;
  }

  async stop(): Promise<void> {
    if (!this.server?.listening) return;
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  /** Publishes a newer build, which differs in a `<meta name="release">` and in its notices. */
  async release(name: string): Promise<void> {
    const changes = [
      ['index.html', 'text/html', built('index.html').replace('</head>', `<meta name="release" content="${name}">$&`)],
      ['third-party-notices.txt', 'text/plain', `${built('third-party-notices.txt')}${name}`],
    ];
    let serviceWorker = built('service-worker.js');
    for (const [file, type, text] of changes) {
      const [before, after] = await Promise.all([built(file), text].map((each) => integrityOf(Buffer.from(each))));
      serviceWorker = serviceWorker.replace(before, after);
      this.replace(file, type, text);
    }
    this.replace('service-worker.js', 'text/javascript', serviceWorker);
  }

  replace(file: string, type: string, text: string): void {
    this.overrides.set(file, (response) => response.writeHead(200, { 'content-type': type }).end(text));
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const url = request.url ?? '';
    if (!url.startsWith(Host.FOLDER)) {
      this.strays.push(url);
      return void response.writeHead(404).end();
    }
    const file = url.slice(Host.FOLDER.length) || 'index.html';
    this.requests.push(file);
    request.url = `/${file}`;
    const override = this.overrides.get(file);
    if (override) override(response);
    else this.build(request, response);
  }
}
