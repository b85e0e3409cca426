import { decompressRTF } from '@kenjiuno/decompressrtf';
import type { FieldsData } from '@kenjiuno/msgreader';
import * as msgreader from '@kenjiuno/msgreader';
import { decode } from '../decode.ts';
import { loaded } from '../failure.ts';
import { readHtml } from '../html.ts';
import { prose } from '../text.ts';
import type { Block } from '../types.ts';
import type { Mail, Person } from './mail.ts';

type Reader = typeof msgreader.default;
/** The package is CommonJS with a default export, which bundlers and Node unwrap to different depths. */
const exported: Reader | { default: Reader } = msgreader.default as Reader | { default: Reader };
const MsgReader = 'default' in exported ? exported.default : exported;

const WINDOWS_1252 = 1252;

export function openMsg(bytes: Uint8Array<ArrayBuffer>): Mail {
  const open = (codepage?: number): InstanceType<Reader> => {
    const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    reader.parserConfig = { ansiEncoding: `cp${codepage ?? WINDOWS_1252}` };
    return reader;
  };
  // Mails from before Unicode state their code page among the fields that it governs.
  const { messageCodepage } = open().getFileData();
  const reader = open(messageCodepage && messageCodepage < 2000 ? messageCodepage : undefined);
  const fields = reader.getFileData();
  if (fields.error) throw new Error(fields.error);

  const recipients = (type: string): Person[] =>
    (fields.recipients ?? [])
      .filter(({ recipType = 'to' }) => recipType === type)
      .map(({ name, smtpAddress, email }) => person(name, smtpAddress ?? email));
  return {
    subject: fields.subject,
    from: [person(fields.senderName, fields.senderSmtpAddress ?? fields.senderEmail)],
    to: recipients('to'),
    cc: recipients('cc'),
    date: fields.clientSubmitTime ?? fields.messageDeliveryTime,
    body: () => bodyOf(fields),
    attachments: (fields.attachments ?? [])
      .filter(
        ({ attachmentHidden, dataId, innerMsgContent }) =>
          !attachmentHidden && (dataId !== undefined || innerMsgContent),
      )
      .map((attachment) => reader.getAttachment(attachment))
      .map(({ fileName, content }) => ({ name: fileName ?? 'attachment', bytes: new Uint8Array(content) })),
  };
}

/** Inside a company, Exchange gives a directory path in place of an address. */
function person(name: string | undefined, address: string | undefined): Person {
  return { name, address: address?.includes('@') ? address : undefined };
}

async function bodyOf({ bodyHtml, html, body, compressedRtf }: FieldsData): Promise<Block[]> {
  const markup = bodyHtml ?? (html?.length ? decode(html) : undefined);
  if (markup) return readHtml(markup).blocks;
  if (body?.trim() || !compressedRtf) return prose(body ?? '');
  const { readRtf } = await loaded(import('../office/rtf.ts'));
  return (await readRtf(Uint8Array.from(decompressRTF(Array.from(compressedRtf))))).blocks;
}
