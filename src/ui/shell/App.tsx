import { EyeOff } from 'lucide-react';
import { lazy, Suspense, useLayoutEffect, useState, type ComponentType, type ReactElement } from 'react';
import { DropZone } from '../importing/DropZone.tsx';
import { useStatusOf } from '../library-context.ts';
import { closeSource, openedStore } from '../opened-source.ts';
import { Button } from '../parts/Button.tsx';
import { Callout, EmptyState } from '../parts/Feedback.tsx';
import { customerViewStore, themeStore } from '../preferences.ts';
import { routeStore, type ScreenName } from '../route.ts';
import { SearchScreen } from '../search/SearchScreen.tsx';
import { useStore, useStoreValue } from '../store.ts';
import { Boundary } from './Boundary.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { StatusBar } from './StatusBar.tsx';
import { useShortcuts } from './use-shortcuts.ts';
import './shell.css';

const Viewer = lazy(async () => ({ default: (await import('../viewer/Viewer.tsx')).Viewer }));
const Help = lazy(async () => ({ default: (await import('./Help.tsx')).Help }));

const SCREEN_COMPONENTS: Record<ScreenName, ComponentType> = {
  search: SearchScreen,
  library: lazy(async () => ({ default: (await import('../library/LibraryScreen.tsx')).LibraryScreen })),
  ready: lazy(async () => ({ default: (await import('../ready/ReadyScreen.tsx')).ReadyScreen })),
  evaluation: lazy(async () => ({ default: (await import('../evaluation/Evaluation.tsx')).Evaluation })),
  settings: lazy(async () => ({ default: (await import('../settings/SettingsScreen.tsx')).SettingsScreen })),
};

function Withheld(): ReactElement {
  return (
    <>
      <h1 className="visually-hidden">Customer view</h1>
      <EmptyState
        icon={EyeOff}
        title="Hidden in customer view"
        action={<Button onClick={() => customerViewStore.set(false)}>Leave customer view</Button>}
      >
        Only the search screen is shown while the laptop faces a customer.
      </EmptyState>
    </>
  );
}

export function App(): ReactElement {
  const screen = useStoreValue(routeStore, (route) => route.screen);
  const customerView = useStore(customerViewStore);
  const opened = useStore(openedStore);
  const theme = useStore(themeStore);
  const problem = useStatusOf((status) => status.problem);
  const [helping, setHelping] = useState(false);
  useShortcuts(setHelping);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  const Screen = customerView && screen !== 'search' ? Withheld : SCREEN_COMPONENTS[screen];
  return (
    <div className="shell" data-customer-view={customerView}>
      <Header screen={screen} onHelp={() => setHelping(true)} />
      <main>
        {problem && <Callout tone="bad">{problem}</Callout>}
        <div className="panes">
          <div className="pane">
            <Boundary key={screen}>
              <Screen />
            </Boundary>
          </div>
          {opened && !customerView && (
            <div className="pane viewer-pane">
              <Boundary key={opened.source.document}>
                <Viewer source={opened.source} query={opened.query} onClose={closeSource} />
              </Boundary>
            </div>
          )}
        </div>
        {!customerView && <Notices />}
        <DropZone />
      </main>
      <StatusBar />
      <Suspense>{helping && <Help onClose={() => setHelping(false)} />}</Suspense>
    </div>
  );
}
