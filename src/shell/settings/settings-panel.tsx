/** The settings, as the settings page and the pause menu both show them. */
import type { JSX } from 'preact';
import { games } from '../../games/about.ts';
import type { About } from '../../kit/about.ts';
import { languageFailed } from '../../kit/i18n.ts';
import { changeSettings, settings, type Settings } from '../../kit/settings.ts';
import { Choice, PercentSlider, Toggle } from '../../kit/widgets/controls.tsx';
import { kitText } from '../../locales/generated/kit.ts';
import { LANGUAGE_IDS, LANGUAGES } from '../../locales/languages.ts';
import { Section } from '../section.tsx';
import { sound } from '../sound.ts';
import { GameSettings } from './game-settings.tsx';
import './settings.css';
import { text } from './text.ts';

function bound<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange(value: Settings[Key]): void } {
  return { value: settings.value[key], onChange: (value) => changeSettings({ [key]: value }) };
}

function LanguageSettings(): JSX.Element {
  const alternatives = [
    { id: 'auto', label: text().automatic },
    ...LANGUAGE_IDS.map((id) => ({ id, label: <span lang={id}>{LANGUAGES[id].name}</span> })),
  ] as const;
  return (
    <Section title={text().language}>
      <Choice name={text().language} alternatives={alternatives} {...bound('language')} />
      {languageFailed.value && <p role="alert">{kitText().languageFailed}</p>}
    </Section>
  );
}

function SoundSettings(): JSX.Element {
  const tryEffects = (effectsPercent: number): void => {
    changeSettings({ effectsPercent });
    sound('tap');
  };
  return (
    <Section title={text().sound}>
      <div class="plate settings-rows">
        <PercentSlider name={text().music} least={0} most={100} {...bound('musicPercent')} />
        <PercentSlider
          name={text().effects}
          least={0}
          most={100}
          value={settings.value.effectsPercent}
          onChange={tryEffects}
        />
        <Toggle
          name={text().vibration}
          hint={'vibrate' in navigator ? undefined : text().noVibration}
          {...bound('vibration')}
        />
      </div>
    </Section>
  );
}

function PlaySettings(): JSX.Element {
  return (
    <Section title={text().play}>
      <div class="plate settings-rows">
        <Toggle name={text().leftHanded} hint={text().leftHandedHint} {...bound('leftHanded')} />
        <PercentSlider
          name={text().speed}
          hint={text().speedHint}
          least={50}
          most={100}
          {...bound('speedPercent')}
        />
      </div>
    </Section>
  );
}

function PictureSettings(): JSX.Element {
  const toggles = ['reducedMotion', 'shake', 'flashes', 'highContrast'] as const;
  return (
    <Section title={text().picture}>
      <div class="plate settings-rows">
        {toggles.map((key) => (
          <Toggle key={key} name={text()[key]} {...bound(key)} />
        ))}
      </div>
    </Section>
  );
}

/** With a game, its own settings come first and the other games' are left out. */
export function SettingsPanel({ game }: { game?: About }): JSX.Element {
  return (
    <div class="settings-columns">
      {game ? <GameSettings game={game} /> : <LanguageSettings />}
      <SoundSettings />
      <PlaySettings />
      <PictureSettings />
      {game ? <LanguageSettings /> : games.map((each) => <GameSettings key={each.id} game={each} />)}
    </div>
  );
}
