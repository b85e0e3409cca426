import { FolderDown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { EmptyState } from '../parts/Feedback.tsx';
import { addFiles } from './add-files.ts';
import { droppedFiles } from './dropped-files.ts';
import { rememberIfFolder } from './folders.ts';
import './drop-zone.css';

/** Takes files dropped anywhere on the window. */
export function DropZone(): ReactNode {
  // Each element that the pointer crosses raises its own enter and leave.
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    function on(type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', act?: (data: DataTransfer) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act?.(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    on('dragenter', () => setDepth((entered) => entered + 1));
    on('dragleave', () => setDepth((entered) => Math.max(0, entered - 1)));
    on('dragover');
    on('drop', ({ items }) => {
      setDepth(0);
      void addFiles(droppedFiles([...items]));
      for (const item of items) void rememberIfFolder(item);
    });
    return () => listening.abort();
  }, []);

  return (
    depth > 0 && (
      <div className="drop-zone">
        <EmptyState icon={FolderDown} title="Drop to add to the library">
          Files, folders and ZIP archives. They stay on this computer.
        </EmptyState>
      </div>
    )
  );
}
