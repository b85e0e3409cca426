/** In a frame where the text stands upright: x runs along the line, and y down the page. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Its box is one em high, with the baseline a fifth of an em above the bottom. */
export interface Word extends Rect {
  text: string;
  size: number;
  bold: boolean;
  /** It was set in one go with the word before, one space on: a wide gap is justification, not a gutter. */
  tied: boolean;
}

/** Words on one baseline with no gutter between them: a line of a column, a cell's line, or a label. */
export interface Run extends Rect {
  words: Word[];
  text: string;
  size: number;
  bold: boolean;
  /** Its place in the order of drawing. */
  order: number;
}

export interface TextDraft extends Rect {
  kind: 'text';
  text: string;
  size: number;
  bold: boolean;
  lines: number;
  /** Set where it stands close enough to the page's edge to be a running header or footer. */
  margin?: 'header' | 'footer';
}

export interface TableDraft extends Rect {
  kind: 'table';
  rows: string[][];
  leaders?: true;
}

/** A block, before the whole document tells headings and running headers from paragraphs. */
export type Draft = TextDraft | TableDraft;
