import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About, GameOption } from '../../../kit/about.ts';
import { hasTouchScreen } from '../../../kit/input/device.ts';
import { changeSettings, gameOption, setGameOption, settings } from '../../../kit/settings.ts';
import { PercentSlider, Toggle } from '../../../kit/widgets/controls.tsx';
import { settingsText } from '../../../locales/generated/shell/settings.ts';
import { coloursOf } from '../../ui/picture.tsx';
import { Section } from '../../ui/section.tsx';
import { BindingSettings } from './binding-settings.tsx';

function Option({ game, option }: { game: About; option: GameOption }): JSX.Element | null {
  const [refusal, setRefusal] = useState<{ cause: string } | null>(null);
  const value = gameOption(game, option.id);
  const set = (chosen: boolean | number): void => setGameOption(game, option.id, chosen);
  const labels = { name: option.name(), hint: refusal?.cause ?? option.hint() };
  if (option.kind === 'percent') {
    return (
      <PercentSlider
        {...labels}
        least={option.least}
        most={option.most}
        value={Number(value)}
        onChange={set}
      />
    );
  }
  if (option.touchOnly && !hasTouchScreen()) return null;
  const ask = async (on: boolean): Promise<void> => {
    const cause = on && option.request ? await option.request() : null;
    // A new object each time, so that a second refusal also puts the switch back.
    setRefusal(cause === null ? null : { cause });
    set(on && cause === null);
  };
  return <Toggle {...labels} value={value === true} onChange={ask} />;
}

function HintsButton({ game }: { game: About }): JSX.Element | null {
  const [pressed, setPressed] = useState(false);
  const { learned } = settings.value;
  const ofOtherGames = learned.filter((hint) => !hint.startsWith(`${game.id}/`));
  const forget = (): void => {
    changeSettings({ learned: ofOtherGames });
    setPressed(true);
  };
  if (!pressed && ofOtherGames.length === learned.length) return null;
  return (
    <div class="control-row">
      <button class="key" aria-live="polite" onClick={forget}>
        {pressed ? settingsText().hintsShown : settingsText().showHints}
      </button>
    </div>
  );
}

export function GameSettings({ game }: { game: About }): JSX.Element {
  return (
    <div class="settings-game" style={coloursOf(game)}>
      <Section title={game.title()}>
        <div class="plate settings-rows">
          {game.options.map((option) => (
            <Option key={option.id} game={game} option={option} />
          ))}
          <BindingSettings kind="keys" game={game} />
          <BindingSettings kind="buttons" game={game} />
          <HintsButton game={game} />
        </div>
      </Section>
    </div>
  );
}
