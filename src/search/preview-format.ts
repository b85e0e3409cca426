import { compileFormat } from '../text/custom-format.ts';
import { commonestFirst } from './query/spelling.ts';
import type { Corpus, FormatPreview } from './types.ts';

/** A preview runs on every keystroke, so a large library is sampled: this many runs of passages, evenly spread. */
const RUNS = 200;
const RUN_LENGTH = 16;
const MOST_SHOWN = 40;

/** What a user's pattern matches in the library's text. */
export async function previewFormat(corpus: Corpus, pattern: string): Promise<FormatPreview> {
  const format = compileFormat(pattern);
  if ('error' in format) return format;
  const runs = corpus.index.shelf.placements.flatMap(({ document, passages }) =>
    Array.from({ length: Math.ceil(passages / RUN_LENGTH) }, (_, run) => ({
      document,
      start: run * RUN_LENGTH,
      passages,
    })),
  );
  const step = Math.ceil(runs.length / RUNS);
  const refs = runs
    .filter((_, i) => i % step === 0)
    .flatMap(({ document, start, passages }) =>
      Array.from({ length: Math.min(RUN_LENGTH, passages - start) }, (_, i) => ({ document, ordinal: start + i })),
    );

  const counts = new Map<string, number>();
  for (const passage of await corpus.loadPassages(refs)) {
    const text = `${passage?.heading ?? ''}\n${passage?.text ?? ''}`;
    for (const { start, end } of format.find(text))
      counts.set(text.slice(start, end), (counts.get(text.slice(start, end)) ?? 0) + 1);
  }
  const matches = commonestFirst(counts)
    .slice(0, MOST_SHOWN)
    .map((text) => ({ text, count: counts.get(text) ?? 0 }));
  return { matches, complete: step <= 1 && counts.size <= MOST_SHOWN };
}
