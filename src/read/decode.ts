import { detect } from 'chardet';

/** The one place where bytes become text. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
}
