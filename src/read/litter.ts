const LITTER_FOLDER =
  /^(__MACOSX|\$RECYCLE\.BIN|System Volume Information|\.(git|svn|Trash.*|Spotlight-V100|fseventsd))$/i;
const LITTER_FILE = /^(~\$.*|~.*\.tmp|\.~lock\..*|\._.*|\.DS_Store|\.localized|(eh)?thumbs\.db|desktop\.ini|Icon\r)$/i;

/** Files that operating systems and Office leave beside documents, which nobody means to add. */
export function isLitter(path: string): boolean {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  return LITTER_FILE.test(name) || folders.some((folder) => LITTER_FOLDER.test(folder));
}
