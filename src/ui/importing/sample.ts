import type { IncomingFile } from '../../library/api.ts';
import { sampleAddedStore } from '../preferences.ts';
import { addFiles } from './add-files.ts';

export interface SampleIndex {
  files: string[];
  questions: string[];
}

async function fetchSample(path: string): Promise<Response> {
  const response = await fetch(`sample/${path.split('/').map(encodeURIComponent).join('/')}`);
  if (!response.ok) throw new Error(`The sample file ${path} is missing.`);
  return response;
}

export async function readSampleIndex(): Promise<SampleIndex> {
  return (await fetchSample('index.json')).json();
}

export async function sampleFile(path: string): Promise<File> {
  return new File([await (await fetchSample(path)).blob()], path);
}

async function sampleFiles(): Promise<IncomingFile[]> {
  const { files } = await readSampleIndex();
  return Promise.all(files.map(async (path) => ({ path, file: await sampleFile(path) })));
}

export function addSample(): Promise<void> {
  sampleAddedStore.set(true);
  return addFiles(sampleFiles());
}
