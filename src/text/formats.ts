/** A kind of identifier that is known by its look alone, wherever it stands in a question. */
interface Format {
  name: string;
  kind: 'stand' | 'reference';
  /** Tested on the code as typed, in upper case, with "-" for every separator but "_". */
  pattern: RegExp;
  examples: string[];
  counterExamples: string[];
}

export const FORMATS: Format[] = [
  {
    name: 'stand',
    kind: 'stand',
    pattern: /^\d{1,2}-?[A-WYZ]-?\d{2,3}[A-Z]{0,2}$/,
    examples: ['4C12', '4-c-12', '5.B29', '19B-30', '2I10MR', '3E10'],
    counterExamples: ['10x10', 'p53', '3D', '2024'],
  },
  {
    name: 'order, badge or contract reference',
    kind: 'reference',
    pattern: /^[A-Z]{2,5}-?(?!(?:19|20)\d\d$)(?:\d{4,}|\d{2,}(?:-\d{2,})+)(?:-\d+)*[A-Z]?$/,
    examples: ['SPN-0054', 'spn0054', 'PO/24/118', 'ORD-99413', 'CVE-2024-3094'],
    counterExamples: ['COVID-19', 'IL-6', 'mid-2024', 'H3K4me3'],
  },
  {
    name: 'part number',
    kind: 'reference',
    pattern: /^(?=.*[A-Z])(?=.*\d{3})[A-Z\d]{1,12}(?:-(?![A-Z]{4})[A-Z\d]{1,12}){2,}$/,
    examples: ['XR-2200-B', 'TRS-40-118-GR'],
    counterExamples: ['state-of-the-art', '2024-03-01', 'over-500-stands'],
  },
  {
    name: 'code symbol',
    kind: 'reference',
    pattern: /^_*[A-Z][A-Z\d]*(?:_+[A-Z\d]+)+_*$/,
    examples: ['_build_dish_filters', 'MAX_ROWS'],
    counterExamples: ['filters', '___'],
  },
];

export function formatOf(code: string): Format | undefined {
  const typed = code.toUpperCase().replace(/[^\p{L}\p{N}_]+/gu, '-');
  return FORMATS.find(({ pattern }) => pattern.test(typed));
}
