import type { ReactElement } from 'react';
import { useSettings } from '../library-context.ts';
import { Screen, Section } from '../parts/Screen.tsx';
import { Segmented } from '../parts/Segmented.tsx';
import { themeStore, type Theme } from '../preferences.ts';
import { useStore } from '../store.ts';
import { Erase } from './Erase.tsx';
import { Formats } from './Formats.tsx';
import { RankingSettings } from './RankingSettings.tsx';
import { Synonyms } from './Synonyms.tsx';
import './settings.css';

const THEMES: { value: Theme; label: string }[] = [
  { value: 'system', label: 'As the computer' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

export function SettingsScreen(): ReactElement {
  const settings = useSettings();
  const theme = useStore(themeStore);
  return (
    <Screen title="Settings">
      {settings && (
        <>
          <Synonyms settings={settings} />
          <Formats formats={settings.formats} />
          <RankingSettings settings={settings} />
          <Section
            title="Appearance"
            actions={<Segmented label="Theme" choices={THEMES} value={theme} onChange={themeStore.set} />}
          />
          <Erase />
          <a className="faint" href="third-party-notices.txt" target="_blank">
            Third-party notices
          </a>
        </>
      )}
    </Screen>
  );
}
