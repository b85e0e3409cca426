import { RE2JS } from 're2js';
import type { Span } from './types.ts';

const LONGEST_PATTERN = 200;

/** A pattern for codes like the example: its leading letters as they are, the rest by kind and length. */
export function patternFromExample(example: string): string {
  const runs = example.trim().match(/\p{L}+|\d+|[^\p{L}\d]+/gu) ?? [];
  return runs
    .map((run, i) => {
      if (/\d/.test(run)) return `\\d{${run.length}}`;
      if (/\p{L}/u.test(run)) return i === 0 && run.length > 1 ? run.toUpperCase() : `[A-Z]{${run.length}}`;
      return `[-./ ${run.replace(/[-./\s]/g, '').replace(/[\\\][^]/g, '\\$&')}]{0,${run.length}}`;
    })
    .join('');
}

/** Finds a user's pattern in a text, as whole words. Matching takes linear time whatever the pattern. */
export function compileFormat(pattern: string): { find(text: string): Span[] } | { error: string } {
  if (pattern.length > LONGEST_PATTERN) return { error: `A pattern can have at most ${LONGEST_PATTERN} characters.` };
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    return { error: `This pattern cannot be used: ${error instanceof Error ? error.message : String(error)}` };
  }
  if (compiled.matches('')) return { error: 'This pattern matches empty text, so it would match everywhere.' };
  return {
    find(text) {
      const spans: Span[] = [];
      for (const matcher = compiled.matcher(text); matcher.find();) {
        const [start, end] = [matcher.start(), matcher.end()];
        if (end > start && !/[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end))) spans.push({ start, end });
      }
      return spans;
    },
  };
}
