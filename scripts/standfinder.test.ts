import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { listen } from './server.ts';

const COMMAND = ['--import', 'tsx', 'scripts/standfinder.ts'];
const standfinder = (...args) => spawnSync(process.execPath, [...COMMAND, ...args], { encoding: 'utf8' });

const parent = mkdtempSync(path.join(tmpdir(), 'standfinder-'));
const folder = path.join(parent, 'app');
mkdirSync(folder);
writeFileSync(path.join(folder, 'index.html'), 'the page');
writeFileSync(path.join(folder, 'runtime.wasm'), '');
writeFileSync(path.join(parent, 'private.txt'), 'not part of the app');
afterAll(() => rmSync(parent, { recursive: true }));

const otherProgram = () => listen((_, response) => response.end(), 0);

describe('the standfinder command', () => {
  it('prints its address, and serves the app with its headers and nothing beside it', async () => {
    const probe = await otherProgram();
    const { port } = probe.address();
    await once(probe.close(), 'close');
    const child = spawn(process.execPath, [...COMMAND, '--folder', folder, '--port', String(port)]);
    onTestFinished(() => void child.kill());
    expect(String(await once(child.stdout, 'data'))).toContain(`http://localhost:${port}/`);

    const get = (file) => fetch(`http://127.0.0.1:${port}/${file}`);
    const page = await get('');
    expect(await page.text()).toBe('the page');
    expect(page.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect((await get('runtime.wasm')).headers.get('content-type')).toBe('application/wasm');
    for (const file of ['absent.onnx', '..%2Fprivate.txt', '%']) expect((await get(file)).status).toBe(404);
  });

  it('listens on loopback only', async () => {
    const server = await otherProgram();
    expect(server.address().address).toBe('127.0.0.1');
    server.close();
  });

  it('does not move to another port when its own is taken', async () => {
    const server = await otherProgram();
    onTestFinished(() => void server.close());
    const { port } = server.address();
    const { status, stderr } = standfinder('--folder', folder, '--port', String(port));
    expect(stderr).toContain(`Port ${port} is already in use.`);
    expect(status).toBe(1);
  });

  it('explains itself', () => {
    expect(standfinder('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: standfinder/) });
  });

  it.each([
    [['--port', '70000'], /from 1 to 65535/],
    [['--colour'], /Unknown option.*Usage:/s],
    [['--folder', parent], /no built app/],
  ])('refuses bad arguments (%#) with a reason', (args, reason) => {
    expect(standfinder(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
  });
});
