import languageUrl from '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz?url';
import coreUrl from 'tesseract.js-core/tesseract-core-simd-lstm.wasm.js?url';
import workerUrl from 'tesseract.js/dist/worker.min.js?url';
import { createWorker, OEM, PSM, type Line, type Worker } from 'tesseract.js';
import { asFile, type Grey } from './grey.ts';

const LAYOUTS = { page: PSM.AUTO, block: PSM.SINGLE_BLOCK, scattered: PSM.SPARSE_TEXT };

let starting: Promise<Worker> | undefined;

/** The lines of text in an upright picture. Calls must not overlap. */
export async function readLines(picture: Grey, layout: keyof typeof LAYOUTS): Promise<Line[]> {
  starting ??= start().catch((error: unknown) => {
    starting = undefined;
    throw error;
  });
  const worker = await starting;
  await worker.setParameters({ tessedit_pageseg_mode: LAYOUTS[layout], user_defined_dpi: '300' });
  const { data } = await worker.recognize(asFile(picture), {}, { text: false, blocks: true });
  return (data.blocks ?? []).flatMap((block) => block.paragraphs.flatMap((paragraph) => paragraph.lines));
}

function start(): Promise<Worker> {
  const absolute = (url: string): string => new URL(url, location.href).href;
  return new Promise((resolve, reject) => {
    createWorker('eng', OEM.LSTM_ONLY, {
      workerPath: absolute(workerUrl),
      corePath: absolute(coreUrl),
      // tesseract.js wants a folder and adds a file name of its own, which the "#" turns into a fragment.
      langPath: `${absolute(languageUrl)}#`,
      workerBlobURL: false,
      cacheMethod: 'none',
      // Without this, createWorker never settles when the language data fails to load.
      errorHandler: (error: unknown) => reject(new Error(`OCR could not start: ${String(error)}`)),
    }).then(resolve, reject);
  });
}
