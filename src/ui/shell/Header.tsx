import { Eye, EyeOff, Keyboard, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { addPicked } from '../importing/add-files.ts';
import { Button, IconButton } from '../parts/Button.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { customerViewStore } from '../preferences.ts';
import { routeStore, SCREENS, searchHref, type ScreenName } from '../route.ts';
import { useStore, useStoreValue } from '../store.ts';

const TITLES: Record<ScreenName, string> = {
  search: 'Search',
  library: 'Library',
  ready: 'Ready for the show',
  evaluation: 'Evaluation',
  settings: 'Settings',
};

export function Header({ screen, onHelp }: { screen: ScreenName; onHelp: () => void }): ReactElement {
  const customerView = useStore(customerViewStore);
  const leftQuery = useStoreValue(routeStore, (route) => (route.screen === 'search' ? '' : route.query));
  return (
    <header className="header">
      <div className="brand">
        <img src="icons/icon.svg" alt="" width={24} height={24} />
        <span>Standfinder</span>
      </div>
      <nav aria-label="Screens">
        {SCREENS.map((name) => (
          <a
            key={name}
            href={name === 'search' ? searchHref(leftQuery) : `#${name}`}
            aria-current={name === screen ? 'page' : undefined}
          >
            {TITLES[name]}
          </a>
        ))}
      </nav>
      <IconButton icon={Keyboard} label="Keys and search tips" onClick={onHelp} />
      <Button
        variant="quiet"
        icon={customerView ? EyeOff : Eye}
        aria-label="Customer view"
        aria-pressed={customerView}
        aria-keyshortcuts="F2"
        title="Hides amounts, other companies and past searches (F2)"
        onClick={() => customerViewStore.set(!customerView)}
      >
        <span className="roomy">Customer view</span>
      </Button>
      <FileButton label="Add files" icon={Plus} multiple onFiles={addPicked} />
    </header>
  );
}
