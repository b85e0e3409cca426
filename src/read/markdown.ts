import { marked } from 'marked';
import { readHtml } from './html.ts';
import type { Reading } from './types.ts';

export function readMarkdown(text: string): Reading {
  // Front matter would otherwise be taken for one long heading, underlined by its closing rule.
  const body = text.replace(/^---\n((?:[\w-]+:.*\n|[ -] .*\n)+)---\n/, '```\n$1```\n');
  // Markdown renumbers a list from its first item; a contract's clauses must keep the numbers that were typed.
  return readHtml(marked(body.replace(/^(\d{1,3})\.(?=[ \t])/gm, '\n$1\\.'), { async: false }));
}
