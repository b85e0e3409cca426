import { FilePlus2, MapPin, MessageSquareText, Sparkles, WifiOff } from 'lucide-react';
import { useTransition, type ReactElement } from 'react';
import { addPicked } from '../../importing/add-files.ts';
import { FolderButton } from '../../importing/FolderButton.tsx';
import { addSample } from '../../importing/sample.ts';
import { Button } from '../../parts/Button.tsx';
import { FileButton } from '../../parts/FileButton.tsx';
import { focusSearchBox } from '../focus.ts';
import './home.css';

const PROMISES = [
  {
    icon: MapPin,
    title: 'Exact on stand numbers',
    text: '4C12, 4-C-12 and 4 c 12 are one stand. 4C13 is never passed off as it.',
  },
  {
    icon: MessageSquareText,
    title: 'Good on meaning',
    text: '“Can we move them?” finds the relocation clause, and opens it on its page.',
  },
  {
    icon: WifiOff,
    title: 'No network needed',
    text: 'Your files and searches stay on this computer, so it works in any hall.',
  },
];

export function Welcome(): ReactElement {
  const [adding, startAdding] = useTransition();

  function trySample(): void {
    focusSearchBox();
    startAdding(addSample);
  }

  return (
    <div className="home">
      <div className="welcome">
        <h2>Every stand, contract and report, in one search</h2>
        <p>
          Drop your show archive anywhere on this window: PDFs, spreadsheets, Word files, slides, emails and scans, or
          your team’s pack.
        </p>
        <div className="cluster">
          <FileButton
            label="Choose files"
            icon={FilePlus2}
            variant="primary"
            size="large"
            multiple
            onFiles={addPicked}
          />
          <FolderButton size="large" />
          <Button size="large" icon={Sparkles} disabled={adding} onClick={trySample}>
            Try the sample archive
          </Button>
        </div>
      </div>
      <ul className="promises">
        {PROMISES.map(({ icon: Icon, title, text }) => (
          <li key={title}>
            <Icon aria-hidden />
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
