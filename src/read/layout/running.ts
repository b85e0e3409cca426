import type { Draft, TextDraft } from './types.ts';

/** A number that stands alone, after a word for "page", or beside a dash or bar. Any other number is content. */
const PAGE_NUMBER = /(?<=^|\b(?:page|seite|p[aá]gina|p[aá]g\.|p\.) ?|[\t|–—•·-] |\t)\d{1,4}\b|^\d{1,4}(?= [|–—•·-])/i;

/** The headers and footers that recur from page to page, each with all its occurrences in order. */
export function runningText(pages: Draft[][]): TextDraft[][] {
  const byText = new Map<string, TextDraft[]>();
  pages.forEach((drafts, page) => {
    for (const draft of drafts) {
      if (draft.kind !== 'text' || !draft.margin) continue;
      // A page number keeps its distance from the page's position.
      const text = draft.text.replace(PAGE_NUMBER, (number) =>
        Number(number) > page + 50 ? number : `#${Number(number) - page}`,
      );
      const key = `${draft.margin} ${text}`;
      const seen = byText.get(key) ?? [];
      byText.set(key, seen);
      seen.push(draft);
    }
  });
  const often = Math.min(3, pages.length);
  return pages.length < 2 ? [] : [...byText.values()].filter((drafts) => drafts.length >= often);
}
