import { heading, paragraph, reading } from '../blocks.ts';
import { isCompound } from '../compound.ts';
import { loaded } from '../failure.ts';
import type { Block, Reading } from '../types.ts';

export interface Mail {
  subject?: string;
  from: Person[];
  to: Person[];
  cc: Person[];
  date?: string;
  body(): Promise<Block[]> | Block[];
  /** Without the pictures that are part of the body, such as a signature's logo. */
  attachments: { name: string; bytes: Uint8Array<ArrayBuffer> }[];
}

export interface Person {
  name?: string;
  address?: string;
}

export async function openMail(bytes: Uint8Array<ArrayBuffer>): Promise<Mail> {
  if (isCompound(bytes)) return (await loaded(import('./msg.ts'))).openMsg(bytes);
  return (await loaded(import('./eml.ts'))).openEml(bytes);
}

/** The subject as a heading, then who wrote to whom and when, then the body. Attachments are files of their own. */
export async function readMail(bytes: Uint8Array<ArrayBuffer>): Promise<Reading> {
  const mail = await openMail(bytes);
  const sent = new Date(mail.date ?? NaN);
  const fields = {
    From: people(mail.from),
    To: people(mail.to),
    Cc: people(mail.cc),
    Date: Number.isNaN(sent.getTime()) ? '' : sent.toISOString().slice(0, 10),
    Attachments: mail.attachments.map(({ name }) => name).join(', '),
  };
  const envelope = Object.entries(fields).flatMap(([label, value]) => (value ? paragraph(`${label}: ${value}`) : []));
  return reading([...heading(mail.subject ?? '', 1), ...envelope, ...(await mail.body())]);
}

function people(list: Person[]): string {
  const printed = list.map(({ name, address }) =>
    name && address && name !== address ? `${name} <${address}>` : name || address,
  );
  return printed.filter(Boolean).join(', ');
}
