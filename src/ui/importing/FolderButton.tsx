import { FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../parts/Button.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { addPicked } from './add-files.ts';
import { pickFolder } from './folders.ts';

const LABEL = 'Add a folder';

/** Picks a folder in the way that allows a rescan, where the browser has it. */
export function FolderButton({ size }: { size?: 'large' }): ReactElement {
  if (!window.showDirectoryPicker) {
    return <FileButton label={LABEL} icon={FolderOpen} size={size} folder onFiles={addPicked} />;
  }
  return (
    <Button icon={FolderOpen} size={size} onClick={pickFolder}>
      {LABEL}
    </Button>
  );
}
