/** A query, and the words that its first hit must print; undefined when the search must say that there is no such thing. */
interface OwnCase {
  query: string;
  expected?: string;
}

/** One case a line: `4C12`, `4C12 => Acme` or `4C99 => none`. Two columns pasted from a spreadsheet have a tab for the arrow. */
export function readOwnCases(text: string): OwnCase[] {
  return text.split('\n').flatMap((line) => {
    const [query, ...rest] = line
      .trim()
      .split(/=>|\t/)
      .map((part) => part.trim());
    const expected = rest.join(' ').trim() || query;
    return query ? { query, expected: /^none$/i.test(expected) && rest.length > 0 ? undefined : expected } : [];
  });
}
