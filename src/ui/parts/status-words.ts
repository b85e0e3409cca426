import type { Status } from '../../library/api.ts';
import { count, formatNumber, formatTimeLeft, joined } from './wording.ts';

type Work = NonNullable<Status['work']>;

const STEPS: Record<Work['step'], string> = {
  reading: 'Reading files',
  embedding: 'Preparing search by meaning',
  ocr: 'Reading scanned pages (OCR)',
  pack: 'Working on the pack',
};

export const BACKENDS: Record<Status['model']['backend'], string> = {
  loading: 'Meaning search is starting',
  webgpu: 'Meaning search runs on the graphics chip (WebGPU)',
  wasm: 'Meaning search runs on the processor (WASM)',
  unavailable: 'Keyword search only: the model did not start',
};

/** Changes seldom, because a screen reader speaks every change. */
export function describeLibrary({ phase, files, passages }: Status): string {
  if (phase === 'opening') return 'Opening the library';
  if (phase === 'reading') return 'Adding files';
  return files === 0 ? 'No files yet' : joined([count(files, 'file'), count(passages, 'passage')]);
}

/** Rounded down, so that 100% means all. */
export const percent = (done: number, total: number): string => `${Math.floor((100 * done) / Math.max(total, 1))}%`;

export function describeWork({ step, done, total, secondsLeft }: Work, paused: boolean): string {
  const counted = step === 'reading' || step === 'ocr';
  return joined([
    paused && 'Paused',
    STEPS[step],
    counted ? `${formatNumber(done)} of ${formatNumber(total)}` : percent(done, total),
    !paused && secondsLeft !== undefined && formatTimeLeft(secondsLeft),
  ]);
}
