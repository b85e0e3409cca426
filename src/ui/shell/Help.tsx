import type { ReactElement } from 'react';
import { Dialog } from '../parts/Dialog.tsx';
import { KeyList, MAIN_KEYS, type Keys } from '../parts/KeyList.tsx';
import { TermList, type Terms } from '../parts/TermList.tsx';
import './help.css';

const KEYS: Keys = [
  ...MAIN_KEYS,
  [['W'], 'Explain a hit’s rank'],
  [['←', '→'], 'Move between the rankings'],
  [['Ctrl Z'], 'Undo a removal or replacement'],
];

const FILE_KEYS: Keys = [
  [['N', 'P'], 'Next and previous match'],
  [['PgDn', 'PgUp'], 'Turn the page'],
  [['+', '-', '0', 'R'], 'Zoom in, zoom out, fit, rotate'],
  [['Esc'], 'Close the file'],
];

const TIPS: Terms = [
  [<code>4-C-12</code>, 'A stand, in any spelling'],
  [<code>hall 4 2024</code>, 'A complete list, to export'],
  [<code>Acme clause 7.2</code>, 'One clause of a contract'],
  [<code>next to Acme</code>, 'Their stand on the floor plan'],
  [<code>"first refusal"</code>, 'Exactly these words'],
  [<code>terms -draft</code>, 'Leave a word out'],
  [<code>fee type:manual</code>, 'Only one type of file'],
  [<code>fee year:2024</code>, 'Only one year'],
];

const MARKS: Terms = [
  [<mark data-kind="identifier">4C12</mark>, 'The code that you typed'],
  [<mark data-kind="word">move</mark>, 'A word that you typed'],
  [<mark data-kind="synonym">relocate</mark>, 'One of its synonyms'],
  [<mark data-kind="meaning">transfer</mark>, 'A word close in meaning'],
];

export function Help({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Keys and search tips" onClose={onClose} wide>
      <div className="help">
        <div>
          <h3>Keys</h3>
          <KeyList keys={KEYS} />
          <h3>In a file</h3>
          <KeyList keys={FILE_KEYS} />
        </div>
        <div>
          <h3>Ways to search</h3>
          <TermList className="key-list" terms={TIPS} />
          <h3>Highlights</h3>
          <TermList className="key-list" terms={MARKS} />
        </div>
      </div>
    </Dialog>
  );
}
