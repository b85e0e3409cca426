export type Random = () => number;

/** Mulberry32: every contender, and every run, gets the same numbers. */
export function seeded(seed: number): Random {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

export interface Section {
  heading: string;
  text: string;
}

export interface MadeDocument {
  name: string;
  content: string;
  /** Its passages, for contenders that have no chunker. */
  texts: string[];
}

export const LIST_HEADINGS = ['Company', 'Stand', 'Hall', 'Products', 'Fee'];
const SHOWS = ['Boltex', 'Granary', 'Lumina', 'Marinex', 'Textura', 'Verdant'];
const SECTIONS = 12;
const ROWS = 180;
/** One list and 45 reports make 720 passages, a quarter of them rows. */
const CYCLE = 46;

export const standOf = (row: number): string => `${1 + (row % 9)}${'ABCDFGH'[row % 7]}${10 + (row % 89)}`;

/** Writes an organiser's archive from real words, most frequent first, drawn by Zipf's law. */
export class Writer {
  readonly #random: Random;

  constructor(
    readonly vocabulary: string[],
    seed: number,
  ) {
    this.#random = seeded(seed);
  }

  /** `skip` leaves out the most frequent words. */
  words(count: number, skip = 0): string {
    const rank = (): number => Math.floor((skip + 1) * (this.vocabulary.length / (skip + 1)) ** this.#random()) - 1;
    return Array.from({ length: count }, () => this.vocabulary[rank()]).join(' ');
  }

  company(row: number): string {
    const name = [row * 7, row * 13 + 1].map((n) => capital(this.vocabulary[8000 + (n % 9973)]));
    return `${name.join(' ')} Ltd`;
  }

  sections(count: number): Section[] {
    const sentence = (): string => `${capital(this.words(10 + Math.floor(this.#random() * 16)))}.`;
    const mention = (row: number): string => `${this.company(row)} took stand ${standOf(row)}.`;
    return Array.from({ length: count }, () => ({
      heading: capital(this.words(3, 50)),
      text: [
        ...Array.from({ length: 3 + Math.floor(this.#random() * 4) }, sentence),
        mention(Math.floor(this.#random() * 5000)),
      ].join(' '),
    }));
  }

  rows(count: number, first = 0): string[][] {
    return Array.from({ length: count }, (_, index) => {
      const [row, fee] = [first + index, 1000 + Math.floor(this.#random() * 20_000)];
      return [this.company(row), standOf(row), standOf(row)[0], this.words(6, 200), String(fee)];
    });
  }

  /** Documents of `passages` passages in all. `label` keeps the names of two archives apart. */
  *archive(passages: number, label = ''): Generator<MadeDocument> {
    for (let number = 0, left = passages; left > 0; number++) {
      const cycle = Math.floor(number / CYCLE);
      const edition = `${SHOWS[cycle % SHOWS.length]} ${2024 - (cycle % 5)}`;
      const document =
        number % CYCLE === 1
          ? list(`${edition} exhibitor list ${label}n${number}.csv`, this.rows(Math.min(ROWS, left), cycle * ROWS))
          : report(`${edition} report ${label}n${number}.md`, this.sections(Math.min(SECTIONS, left)));
      left -= document.texts.length;
      yield document;
    }
  }

  /** Three in five are prose, and the others name a stand or a company. */
  queries(count: number): string[] {
    return Array.from({ length: count }, (_, index) =>
      index % 5 === 3
        ? `stand ${standOf(index)}`
        : index % 5 === 4
          ? this.company(index)
          : this.words(2 + (index % 4), 20),
    );
  }
}

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

export function report(name: string, sections: Section[]): MadeDocument {
  const content = sections.map(({ heading, text }) => `# ${heading}\n\n${text}\n`).join('\n');
  return { name, content, texts: sections.map(({ heading, text }) => `${heading}\n${text}`) };
}

export function list(name: string, rows: string[][]): MadeDocument {
  const content = [LIST_HEADINGS, ...rows].map((cells) => cells.join(',')).join('\n');
  return { name, content, texts: rows.map((cells) => cells.join(' ')) };
}
