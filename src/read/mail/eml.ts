import PostalMime, { type Address, type Attachment } from 'postal-mime';
import { Unreadable } from '../failure.ts';
import { readHtml } from '../html.ts';
import { prose } from '../text.ts';
import type { Mail, Person } from './mail.ts';

const EXTENSIONS: Record<string, string> = {
  'message/rfc822': '.eml',
  'application/pdf': '.pdf',
  'text/calendar': '.ics',
};

export async function openEml(bytes: Uint8Array): Promise<Mail> {
  const mail = await PostalMime.parse(bytes, { rfc822Attachments: true });
  if (!mail.headers.some(({ key }) => /^(from|to|subject|date|mime-version|content-type)$/.test(key))) {
    throw new Unreadable('damaged', 'This file is not a mail, whatever its name says.');
  }
  return {
    subject: mail.subject,
    from: people(mail.from && [mail.from]),
    to: people(mail.to),
    cc: people(mail.cc),
    date: mail.date,
    // Only the HTML form keeps tables.
    body: () => (mail.html ? readHtml(mail.html).blocks : prose(mail.text ?? '')),
    attachments: mail.attachments
      .filter((attachment) => !isTrimming(attachment, mail.html ?? ''))
      .map(({ filename, mimeType, content }) => ({
        name: filename ?? `attachment${EXTENSIONS[mimeType] ?? ''}`,
        bytes: typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content),
      })),
  };
}

function people(addresses: Address[] = []): Person[] {
  return addresses.flatMap((address) => address.group ?? [address]);
}

/** A digital signature, or a picture that the body shows. */
function isTrimming({ mimeType, contentId }: Attachment, html: string): boolean {
  if (mimeType.endsWith('-signature')) return true;
  return (
    mimeType.startsWith('image/') && contentId !== undefined && html.includes(`cid:${contentId.replace(/^<|>$/g, '')}`)
  );
}
