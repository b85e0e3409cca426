/**
 * Cuts a text's tokens into the fewest windows of about equal length that hold at most `room` each. A cut falls
 * between words where one ends nearby. Every token is in exactly one window, and an empty text has one empty window.
 */
export function cutWindows(words: number[], room: number): { start: number; end: number }[] {
  const windows = [];
  let start = 0;
  while (words.length - start > room) {
    const left = words.length - start;
    const even = start + Math.ceil(left / Math.ceil(left / room));
    let end = even;
    while (end < start + room && words[end] === words[end - 1]) end++;
    if (words[end] === words[end - 1]) end = even;
    windows.push({ start, end });
    start = end;
  }
  return [...windows, { start, end: words.length }];
}
