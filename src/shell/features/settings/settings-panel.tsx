/** The settings, as the settings page and the pause menu both show them. */
import type { JSX } from 'preact';
import { games } from '../../../games/about.ts';
import type { About } from '../../../kit/about.ts';
import { hasTouchScreen } from '../../../kit/input/device.ts';
import { languageFailed } from '../../../kit/load-words.ts';
import { changeSettings, FRAME_RATES, settings, type Settings } from '../../../kit/settings.ts';
import { Choice, PercentSlider, Toggle } from '../../../kit/widgets/controls.tsx';
import { kitText } from '../../../locales/generated/kit.ts';
import { settingsText } from '../../../locales/generated/shell/settings.ts';
import { LANGUAGE_IDS, LANGUAGES } from '../../../locales/languages.ts';
import { sound } from '../../state/sound.ts';
import { Section } from '../../ui/section.tsx';
import { GameSettings } from './game-settings.tsx';
import './settings.css';

function bound<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange(value: Settings[Key]): void } {
  return { value: settings.value[key], onChange: (value) => changeSettings({ [key]: value }) };
}

function LanguageSettings(): JSX.Element {
  const alternatives = [
    { id: 'auto', label: settingsText().automatic },
    ...LANGUAGE_IDS.map((id) => ({ id, label: <span lang={id}>{LANGUAGES[id].name}</span> })),
  ] as const;
  return (
    <Section title={settingsText().language}>
      <div class="settings-languages">
        <Choice name={settingsText().language} alternatives={alternatives} {...bound('language')} />
      </div>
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
    <Section title={settingsText().sound}>
      <div class="plate settings-rows">
        <PercentSlider name={settingsText().music} least={0} most={100} {...bound('musicPercent')} />
        <PercentSlider
          name={settingsText().effects}
          hint={hasTouchScreen() ? settingsText().silentMode : undefined}
          least={0}
          most={100}
          value={settings.value.effectsPercent}
          onChange={tryEffects}
        />
        <Toggle
          name={settingsText().vibration}
          hint={'vibrate' in navigator ? undefined : settingsText().noVibration}
          {...bound('vibration')}
        />
      </div>
    </Section>
  );
}

function PlaySettings(): JSX.Element {
  return (
    <Section title={settingsText().play}>
      <div class="plate settings-rows">
        <Toggle
          name={settingsText().leftHanded}
          hint={settingsText().leftHandedHint}
          {...bound('leftHanded')}
        />
        <PercentSlider
          name={settingsText().speed}
          hint={settingsText().speedHint}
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
    <Section title={settingsText().picture}>
      <div class="plate settings-rows">
        {toggles.map((key) => (
          <Toggle key={key} name={settingsText()[key]} {...bound(key)} />
        ))}
      </div>
    </Section>
  );
}

function FrameRateSettings(): JSX.Element {
  const { frameRate, frameRates } = settingsText();
  const alternatives = FRAME_RATES.map((id) => ({
    id,
    label: frameRates[`at-${id}`].label,
    blurb: frameRates[`at-${id}`].blurb,
  }));
  return (
    <Section title={frameRate}>
      <Choice name={frameRate} alternatives={alternatives} {...bound('frameRate')} />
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
      <FrameRateSettings />
      {game ? <LanguageSettings /> : games.map((each) => <GameSettings key={each.id} game={each} />)}
    </div>
  );
}
