import type { HeadingBlock, ParagraphBlock, Place } from '../read/types.ts';
import { estimateTokens, splitText } from './split-text.ts';
import type { Passage } from './types.ts';

/** Estimated tokens in a passage, its heading included: a little under the 256 that the default model reads at once. */
const BUDGET = 240;
const LONGEST_HEADING = 80;
const OPENS_CLAUSE = /^\d{1,2}(?:\.\d{1,2})+[.)]?\s+\S/;

const samePlace = (a: Place, b: Place): boolean =>
  a.page === b.page && a.slide === b.slide && a.sheet === b.sheet && a.part === b.part && a.ocr === b.ocr;

/** Gathers headings and paragraphs into passages, which never cross a heading, a numbered clause or a page. */
export class ProseCutter {
  private heading?: { text: string; place: Place; used: boolean };
  /** The passage that still takes paragraphs, and the room left in it. */
  private open?: { passage: Passage; room: number };
  private readonly passages: Passage[];

  constructor(passages: Passage[]) {
    this.passages = passages;
  }

  addHeading({ text, place }: Pick<HeadingBlock, 'text' | 'place'>): void {
    const waiting =
      this.heading?.used === false && samePlace(this.heading.place, place) ? this.heading.text : undefined;
    if (estimateTokens(text) > LONGEST_HEADING) return this.addParagraph({ text, place });
    // A heading with nothing under it but another heading stays with that one.
    const joins = waiting !== undefined && estimateTokens(waiting + text) <= LONGEST_HEADING / 2;
    if (!joins) this.close();
    this.heading = { text: joins ? `${waiting}\n${text}` : text, place, used: false };
  }

  addParagraph({ text, place }: Pick<ParagraphBlock, 'text' | 'place'>): void {
    const tokens = estimateTokens(text);
    if (tokens === 0) return;
    const { open } = this;
    if (open && tokens <= open.room && samePlace(open.passage.place, place) && !OPENS_CLAUSE.test(text)) {
      open.passage.text += `\n${text}`;
      open.room -= tokens;
      return;
    }
    const heading = this.takeHeading(place);
    const budget = BUDGET - estimateTokens(heading ?? '');
    for (const part of tokens > budget ? splitText(text, budget) : [text]) {
      const passage = { text: part, ...(heading && { heading }), place };
      this.passages.push(passage);
      this.open = { passage, room: budget - estimateTokens(part) };
    }
  }

  /**
   * The heading that text at this place stands under. Margins and other slides or sheets have none. It reaches no
   * further than the next page: past that, it is more likely that a heading in between was not recognised.
   */
  private takeHeading(place: Place): string | undefined {
    const { heading } = this;
    const isUnder =
      heading &&
      heading.place.slide === place.slide &&
      heading.place.sheet === place.sheet &&
      (place.page ?? 0) <= (heading.place.page ?? 0) + 1;
    if (!isUnder || (place.part && place.part !== 'notes' && place.part !== heading.place.part)) return undefined;
    // A hit names the page that its words are on, so a heading left at the foot of a page is a passage there too.
    if (heading.place.page !== place.page) this.close();
    heading.used = true;
    return heading.text;
  }

  /** Ends the open passage. A heading that no paragraph has used becomes a passage of its own. */
  close(): void {
    this.open = undefined;
    if (!this.heading || this.heading.used) return;
    this.passages.push({ text: this.heading.text, place: this.heading.place });
    this.heading.used = true;
  }
}
