import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { screens } from '../../../games/screens.ts';
import type { About, Mode } from '../../../kit/about.ts';
import type { CareerFaces } from '../../../kit/career.ts';
import type { ScreenModule } from '../../../kit/screen.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import { startText } from '../../../locales/generated/shell/start.ts';
import type { JsonObject, Progress } from '../../../sim/game.ts';
import { listSaves, type SaveInfo } from '../../../storage/library.ts';
import { ImportSave } from '../../features/backups/slot-extras.tsx';
import { DailyCard } from '../../features/daily/daily-card.tsx';
import { RecordList } from '../../features/records/record-list.tsx';
import { ReplaceDialog } from '../../features/saves/replace-dialog.tsx';
import { TwistPicker } from '../../features/twists/twist-picker.tsx';
import { choicesOf, keepChoices, modeOf, setupFor, twistsIn } from '../../state/choices.ts';
import { featsOf } from '../../state/feat-standings.ts';
import { library, readLifetime, recordsOf } from '../../state/library-cache.ts';
import { lobbySetups } from '../../state/lobby-setups.ts';
import { setPendingRequest } from '../../state/pending-request.ts';
import { randomSeed } from '../../state/play-request.ts';
import { ranking } from '../../state/ranking.ts';
import { joinAddress, playAddress } from '../../state/route.ts';
import { PLAY_ICON } from '../../ui/icons.ts';
import { Heading, HomeLink, StorageNotice, usePageTitle } from '../../ui/page.tsx';
import { coloursOf, Picture } from '../../ui/picture.tsx';
import { Section } from '../../ui/section.tsx';
import { ModeChoice } from './mode-choice.tsx';
import { Saves } from './saves.tsx';
import './start.css';

const BEST_SHOWN = 3;

/** For the game's own panels. Loading its screen here also makes Play start at once. */
function useScreen(
  game: About,
): { screen: ScreenModule; lifetime: Progress; faces: CareerFaces | undefined } | null {
  const [loaded, setLoaded] = useState<ReturnType<typeof useScreen>>(null);
  useEffect(() => {
    Promise.all([screens[game.id]?.(), readLifetime(game.id), game.career?.()]).then(
      ([module, lifetime, faces]) => module && setLoaded({ screen: module.screen, lifetime, faces }),
      // The play page explains a screen that does not load.
      console.error,
    );
  }, [game]);
  return loaded;
}

function Hero({ game, isKnown }: { game: About; isKnown: boolean }): JSX.Element {
  return (
    <header class="art-card start-hero">
      <Picture game={game} kind="cover" />
      <HomeLink />
      <div>
        <p class="eyebrow">{game.genre()}</p>
        <Heading>{game.title()}</Heading>
        {!isKnown && <p>{game.pitch()}</p>}
      </div>
    </header>
  );
}

function BestScores({ game, mode }: { game: About; mode: Mode }): JSX.Element | null {
  const best = ranking(library.value?.records ?? [], game, mode.id).slice(0, BEST_SHOWN);
  if (!mode.ranked || mode.hasLevels) return null;
  return (
    <Section
      title={game.modes.length > 1 ? `${hallText().bestScores} · ${mode.name()}` : hallText().bestScores}
    >
      <RecordList game={game} records={best} ranked />
    </Section>
  );
}

export function StartPage({ game, link }: { game: About; link?: string | undefined }): JSX.Element {
  const loaded = useScreen(game);
  const SetupPanel = loaded?.screen.setupPanel;
  const LinkPanel = loaded?.screen.linkPanel;
  const [choices, setChoices] = useState(choicesOf(game));
  const [inTheWay, setInTheWay] = useState<SaveInfo[] | null>(null);
  const [wantsMore, setWantsMore] = useState(false);
  usePageTitle(game.title());
  const saves = library.value?.saves.filter((save) => save.game === game.id) ?? [];
  const hasPlayed = saves.length + recordsOf(game.id).length > 0;
  const isNewcomer = game.featured !== undefined && !library.value?.pending && !hasPlayed;
  const isLedToTutorial = isNewcomer && game.tutorial !== undefined && choices.mode === undefined;
  const mode = modeOf(game, isLedToTutorial ? { mode: game.tutorial } : choices);
  const faces = loaded?.faces?.career.twistModes.includes(mode.id) ? loaded.faces : undefined;
  const setup = setupFor(mode, choices, faces && twistsIn(choices));

  // The next level is the way on, whatever else is saved.
  const isSecondRun = saves.length > 0 && !mode.hasLevels;

  const change = (changed: JsonObject): void => {
    const next = { mode: mode.id, ...changed };
    keepChoices(game, next);
    setChoices(next);
  };
  const start = (slot: string): void => {
    setPendingRequest({ kind: 'new', slot, seed: randomSeed(), setup });
    // The next slot is for another character, not a twin of this one.
    if (game.slots.length > 1) keepChoices(game, { mode: mode.id });
    location.hash = playAddress(game, slot);
  };
  const findSlot = async (): Promise<void> => {
    const slots = mode.slot ? [mode.slot] : game.slots;
    // Read afresh: another tab may have filled a slot since this page was drawn.
    const taken = (await listSaves()).filter((save) => save.game === game.id && slots.includes(save.slot));
    const free = slots.find((slot) => !taken.some((save) => save.slot === slot));
    if (free) start(free);
    else setInTheWay(taken);
  };

  // In a game with a career, it is not known before then which modes are locked.
  const modeChoice = (loaded || !game.career) && (
    <ModeChoice
      game={game}
      chosen={mode}
      feats={loaded?.faces ? featsOf(loaded.faces, loaded.lifetime) : []}
      isNewcomer={isNewcomer}
      onChange={(id) => change({ ...choices, mode: id })}
    />
  );
  const panel = SetupPanel && mode.choices?.length !== 0 && (
    <SetupPanel setup={{ ...choices, mode: mode.id }} lifetime={loaded.lifetime} change={change} />
  );
  const twistPicker = loaded && faces && (
    <TwistPicker
      game={game}
      faces={faces}
      lifetime={loaded.lifetime}
      chosen={twistsIn(choices)}
      onChange={(twists) => change({ ...choices, twists })}
    />
  );

  return (
    <main class={`start ${loaded ? 'loaded' : ''} ${isNewcomer ? 'newcomer' : ''}`} style={coloursOf(game)}>
      <Hero game={game} isKnown={hasPlayed} />
      <div class="start-choices">
        <StorageNotice />
        {LinkPanel && link && <LinkPanel link={link} />}
        <Saves game={game} saves={saves} />
        {isNewcomer ? (
          <div>
            <p class="start-featured">
              <b>{mode.name()}</b> {mode.blurb()}
            </p>
            <details class="start-more" onToggle={({ currentTarget }) => setWantsMore(currentTarget.open)}>
              <summary>{startText().more}</summary>
              {modeChoice}
            </details>
          </div>
        ) : (
          modeChoice
        )}
        {panel}
        {(!isNewcomer || wantsMore) && (
          <>
            {twistPicker}
            <DailyCard of={game} />
          </>
        )}
        {!isNewcomer && <BestScores game={game} mode={mode} />}
        {game.slots.length > 1 && <ImportSave />}
        <div class="keys start-play">
          <button class={isSecondRun ? 'key' : 'key on'} onClick={findSlot}>
            <Icon path={PLAY_ICON} />
            {isSecondRun ? startText().newRun : commonText().play}
          </button>
          {game.party && (isLedToTutorial || game.party.modes.includes(mode.id)) && (
            <a
              class="key"
              href={joinAddress(game)}
              onClick={() => isLedToTutorial || lobbySetups.set(game.id, setup)}
            >
              {startText().together}
            </a>
          )}
        </div>
      </div>
      {inTheWay && (
        <ReplaceDialog game={game} saves={inTheWay} onReplace={start} onCancel={() => setInTheWay(null)} />
      )}
    </main>
  );
}
