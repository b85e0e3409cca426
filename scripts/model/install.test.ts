import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_MODEL } from '../../src/embed/default-model.ts';
import { WEIGHTS_FILES } from '../../src/embed/description.ts';
import { files, listen } from '../server.ts';
import { installModel } from './install.ts';
import { installedModel, MODELS } from './installed.ts';

let scratch: string;
let models: string;

beforeEach(() => {
  scratch = mkdtempSync(path.join(tmpdir(), 'standfinder-test-'));
  models = path.join(scratch, 'models');
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(console, 'log').mockReturnValue();
});

afterEach(() => {
  rmSync(scratch, { recursive: true });
  vi.unstubAllEnvs();
});

/** The default model, without the weights that it does not need. */
function copyOfDefault(name: string, without = WEIGHTS_FILES.fp32) {
  const folder = path.join(scratch, name);
  const filter = (file: string) => !file.endsWith(path.normalize(without));
  cpSync(path.join(MODELS, DEFAULT_MODEL.name), folder, { recursive: true, filter });
  return folder;
}

/** To the installer, full weights alone are another model. */
function otherModel(name: string) {
  const folder = copyOfDefault(name, WEIGHTS_FILES.q8);
  mkdirSync(path.join(folder, '1_Pooling'));
  writeFileSync(path.join(folder, '1_Pooling/config.json'), '{"pooling_mode_mean_tokens": true}');
  return folder;
}

async function startHub() {
  const server = await listen(files(path.join(scratch, 'hub')), 0);
  onTestFinished(() => void server.close());
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
}

test('a download that does not match its pinned hash leaves no file behind', async () => {
  writeFileSync(path.join(copyOfDefault(`hub/${DEFAULT_MODEL.name}/resolve/main`), 'tokenizer.json'), '{}');
  await startHub();
  await expect(installModel(undefined, models)).rejects.toThrow('pinned SHA-256');
  expect(readdirSync(path.join(models, DEFAULT_MODEL.name))).toEqual(['config.json']);
});

test('the default model comes from a folder, with the same vectors, and stays without a network', async () => {
  await startHub();
  const model = await installModel(copyOfDefault('stick'), models);
  expect(model).toEqual({ ...DEFAULT_MODEL, weights: { cpu: 'q8' } });
  expect(await installModel(undefined, models)).toEqual(model);
});

test('another model is described from its files, proven, and replaces the last', async () => {
  await installModel(copyOfDefault('stick'), models);
  otherModel('hub/someone/other/resolve/main');
  await startHub();
  await installModel('someone/other', models);
  const model = installedModel(models);
  expect(model).toMatchObject({ name: 'someone/other', dimensions: 384, tokenLimit: 512, weights: { cpu: 'fp32' } });
  expect(model.id).not.toBe(DEFAULT_MODEL.id);
  expect(model.close).toBeCloseTo(DEFAULT_MODEL.close, 1);
  expect(model.reference).toHaveLength(2);
  expect(existsSync(path.join(models, DEFAULT_MODEL.name))).toBe(false);
});

test('a model that fails the probes leaves the installed one in place', async () => {
  const before = await installModel(copyOfDefault('stick'), models);
  const tokenizerFile = path.join(otherModel('scrambled'), 'tokenizer.json');
  const tokenizer = JSON.parse(readFileSync(tokenizerFile, 'utf8'));
  const { vocab } = tokenizer.model;
  for (const token in vocab) if (vocab[token] >= 1000) vocab[token] = 31_521 - vocab[token];
  writeFileSync(tokenizerFile, JSON.stringify(tokenizer));
  await expect(installModel(path.dirname(tokenizerFile), models)).rejects.toThrow('by meaning');
  expect(installedModel(models)).toEqual(before);
});

test('a mistyped folder is not taken for a name on the hub', async () => {
  await expect(installModel('../no/such/folder', models)).rejects.toThrow('neither a folder nor a name');
});
