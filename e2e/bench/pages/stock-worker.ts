// The same job, done with each library's defaults. Only the addresses of files are set, so that it runs offline.
import { env, type FeatureExtractionPipeline, pipeline } from '@huggingface/transformers';
import { count, insertMultiple, load, type RawData, save, search } from '@orama/orama';
import { expose } from 'comlink';
import { get, set } from 'idb-keyval';
import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import { getDocument, PDFWorker } from 'pdfjs-dist';
import pdfWorkerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url';
import { DEFAULT_MODEL } from '../../../src/embed/default-model.ts';
import { batches } from '../../../src/store/batches.ts';
import { createStockDatabase, SNAPSHOT } from './stock-database.ts';

const PASSAGE_CHARACTERS = 800;
const database = createStockDatabase();
let extractor: Promise<FeatureExtractionPipeline> | undefined;
let pdfWorker: PDFWorker | undefined;

Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, localModelPath: '/models/' });
Object.assign(env.backends.onnx.wasm ?? {}, {
  wasmPaths: { mjs: new URL(mjs, location.href).href, wasm: new URL(wasm, location.href).href },
});

async function embed(texts: string[]): Promise<number[][]> {
  extractor ??= pipeline('feature-extraction', DEFAULT_MODEL.name);
  return (await (await extractor)(texts, { pooling: 'mean', normalize: true })).tolist() as number[][];
}

async function passagesOf(file: File): Promise<string[]> {
  pdfWorker ??= PDFWorker.create({ port: new Worker(pdfWorkerUrl, { type: 'module' }) });
  const pdf = await getDocument({ data: await file.arrayBuffer(), worker: pdfWorker, useWorkerFetch: false }).promise;
  const passages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? ' ' : '') : '')).join('');
    const limit = { count: Infinity, weight: PASSAGE_CHARACTERS };
    for (const words of batches(text.match(/\S+/g) ?? [], limit, (word) => word.length + 1))
      passages.push(words.join(' '));
  }
  await pdf.destroy();
  return passages;
}

const api = {
  async open(): Promise<number> {
    const snapshot = await get<RawData>(SNAPSHOT);
    if (snapshot) load(database, snapshot);
    return count(database);
  },

  async add(files: File[], withVectors: boolean): Promise<number> {
    for (const file of files) {
      for (const texts of batches(await passagesOf(file).catch(() => []), { count: 8 })) {
        const vectors = withVectors ? await embed(texts) : [];
        await insertMultiple(
          database,
          texts.map((text, index) => ({ text, embedding: vectors[index] })),
        );
      }
    }
    await set(SNAPSHOT, save(database));
    return count(database);
  },

  async find(term: string): Promise<string[][]> {
    const [value] = await embed([term]);
    const near = { vector: { property: 'embedding', value }, similarity: 0, limit: 20 };
    const rankings = [
      await search(database, { mode: 'hybrid', term, ...near }),
      await search(database, { term, limit: 20 }),
      await search(database, { mode: 'vector', ...near }),
    ];
    return rankings.map(({ hits }) => hits.map(({ document }) => document.text));
  },
};

export type StockApi = typeof api;
expose(api);
