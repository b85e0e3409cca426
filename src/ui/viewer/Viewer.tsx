import { Download, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Source } from '../../search/types.ts';
import { library } from '../library-context.ts';
import { IconButton } from '../parts/Button.tsx';
import { saveFile } from '../parts/save-file.ts';
import { capitalise, describeEdition, folderOf, joined } from '../parts/wording.ts';
import { toast } from '../toasts.ts';
import { Contents } from './Contents.tsx';
import './viewer.css';

interface ViewerProps {
  source: Source;
  /** What to highlight. */
  query: string;
  onClose: () => void;
}

/** A file, opened at one of its passages. */
export function Viewer({ source, query, onClose }: ViewerProps): ReactElement {
  return (
    <section className="viewer" aria-label={`Viewer: ${source.file}`}>
      <header className="viewer-header">
        <div title={source.paths.join('\n')}>
          <h1 className="truncate">{source.file}</h1>
          <p className="faint truncate">
            {joined([
              source.type !== 'other' && capitalise(source.type),
              describeEdition(source),
              folderOf(source.paths[0]),
            ])}
          </p>
        </div>
        <IconButton icon={Download} label="Save original" onClick={() => void saveOriginal(source)} />
        <IconButton icon={X} label="Close the viewer" onClick={onClose} />
      </header>
      <Contents key={`${source.document} ${source.ordinal} ${query}`} source={source} query={query} />
    </section>
  );
}

async function saveOriginal({ document, file }: Source): Promise<void> {
  const original = await library.original(document);
  if (original.ok) saveFile(file, original.value);
  else toast(original.message, 'error');
}
