import { Fragment, type ReactElement } from 'react';
import { Dialog } from '../parts/Dialog.tsx';

const KEYS: [keys: string[], action: string][] = [
  [['/', 'Ctrl K'], 'Go to the search box'],
  [['F2'], 'Turn customer view on or off'],
  [['↓', '↑'], 'Move through the hits'],
  [['←', '→'], 'Move between the three rankings'],
  [['Enter'], 'Open a hit in its file'],
  [['C'], 'Copy a hit with its citation'],
  [['W'], 'Explain a hit’s rank'],
  [['N', 'P'], 'Next and previous match'],
  [['PgDn', 'PgUp'], 'Turn the page'],
  [['+', '-', '0', 'R'], 'Zoom in, zoom out, fit, rotate'],
  [['Esc'], 'Close the file, or clear the search'],
  [['?'], 'Show this help'],
];

const TIPS: [example: string, meaning: string][] = [
  ['4-C-12', 'A stand, in any spelling'],
  ['hall 4 2024', 'A complete list, to export'],
  ['Acme clause 7.2', 'One clause of a contract'],
  ['"first refusal"', 'Exactly these words'],
  ['terms -draft', 'Leave a word out'],
  ['type:contract', 'Filter by type, show or year'],
];

export function Help({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Keys and search tips" onClose={onClose} wide>
      <div className="help">
        <dl>
          {KEYS.map(([keys, action]) => (
            <Fragment key={action}>
              <dt className="cluster">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </Fragment>
          ))}
        </dl>
        <dl>
          {TIPS.map(([example, meaning]) => (
            <Fragment key={example}>
              <dt>
                <code>{example}</code>
              </dt>
              <dd>{meaning}</dd>
            </Fragment>
          ))}
          <dt>
            <mark data-kind="identifier">4C12</mark>
          </dt>
          <dd>The code that you typed</dd>
          <dt>
            <mark data-kind="word">move</mark>
          </dt>
          <dd>A word that you typed</dd>
          <dt>
            <mark data-kind="meaning">relocate</mark>
          </dt>
          <dd>A word close in meaning</dd>
        </dl>
      </div>
    </Dialog>
  );
}
