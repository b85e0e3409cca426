import { decodeHTMLStrict } from 'entities/decode';

/** A list that was taken from a website often keeps its entities, some escaped twice: `M&uuml;ller &amp;amp; Co`. */
export function withoutEntities(cell: string): string {
  return cell.includes('&') ? decodeHTMLStrict(cell.replace(/&(amp;)+/g, '&')) : cell;
}
