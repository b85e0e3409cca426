import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import './button.css';

interface FileButtonProps {
  label: string;
  icon: LucideIcon;
  variant?: 'plain' | 'primary' | 'quiet';
  size?: 'small' | 'large';
  accept?: string;
  multiple?: boolean;
  /** Picks a folder: each file's `webkitRelativePath` is its path. */
  folder?: boolean;
  onFiles: (files: File[]) => void;
}

/** A real file input that looks like a button. */
export function FileButton(props: FileButtonProps): ReactElement {
  const { label, icon: Icon, variant = 'plain', size, accept, multiple, folder, onFiles } = props;
  return (
    <label className="button" data-variant={variant} data-size={size}>
      <Icon aria-hidden />
      {label}
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        multiple={multiple}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise picking the same file again would raise no event.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
