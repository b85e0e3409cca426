import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import serveStatic from 'serve-static';
import { SECURITY_HEADERS } from '../src/offline/headers.ts';

/** Answers with the files of a built app, and with nothing else. */
export function files(folder: string, headers: Record<string, string> = SECURITY_HEADERS): RequestListener {
  const send = serveStatic(folder);
  return (request, response) => {
    response.setHeaders(new Map(Object.entries(headers)));
    send(request, response, () => response.writeHead(404).end());
  };
}

/** Listens on loopback only, so that no other machine can connect. */
export async function listen(answer: RequestListener, port: number): Promise<Server> {
  const server = createServer(answer).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}
