import type { Hit, Source } from '../../search/types.ts';
import { describeEdition, describeSource, joined } from '../parts/wording.ts';
import { toast } from '../toasts.ts';
import { describeStand } from './stand-words.ts';

export function hitText({ row, heading, snippet }: Hit): string {
  const stand = describeStand({ stand: row?.stand?.text, hall: row?.hall?.text });
  return joined([joined([row?.company?.text ?? heading?.text, stand], ', '), snippet.text], '\n');
}

export async function copyCited(text: string, source: Source): Promise<void> {
  const citation = joined([describeSource(source), describeEdition(source), source.place.ocr && 'read by OCR'], ', ');
  try {
    await navigator.clipboard.writeText(`${text}\nSource: ${citation}`);
    toast('Copied, with its source.');
  } catch {
    toast('The browser did not allow copying. Select the text and copy it by hand.', 'error');
  }
}
