/** Plays back a duel that the rules, here or on a server, have already decided. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { arenaText } from '../../../../locales/generated/ascii-never-die/arena.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { Card, Duel, DuelSide, Entry, UncountedId } from '../../protocol.ts';
import { brief } from '../../text/names.ts';
import { narrateDuel } from '../../text/narration.ts';
import type { Pose } from '../art/hero.ts';
import { RED } from '../art/inks.ts';
import { COLOSSEUM } from '../art/lands.ts';
import { EffectTags } from '../fight/effects.tsx';
import { backdrop } from '../scene/pieces.ts';
import { heroActor, poseFor } from '../scene/players.ts';
import { Pops } from '../scene/pops.tsx';
import { Theatre } from '../scene/theatre.tsx';
import { Button } from '../widgets/controls.tsx';
import { Bar, Window, Words } from '../widgets/frames.tsx';
import { CardLabel, outfitOn } from './card.tsx';

const TURN_MS = 900;
type Corner = 'own' | 'rival';
type Turn = Duel['turns'][number];

function Fighter({
  card,
  side,
  tone,
}: {
  card: Card;
  side: DuelSide | undefined;
  tone: string;
}): JSX.Element {
  return (
    <div>
      <CardLabel card={card} />
      {side && (
        <div class="bars">
          <Bar
            label={commonText().bars.hp}
            tone={tone}
            share={side.hp / side.maxHp}
            reading={brief(side.hp)}
          />
          <Bar
            label={commonText().bars.mp}
            tone="cyan"
            share={side.mp / side.maxMp}
            reading={brief(side.mp)}
          />
        </div>
      )}
      <p class="tags">{side && <EffectTags effects={side.effects} />}</p>
    </div>
  );
}

function poseIn(corner: Corner, turn: Turn | undefined): Pose {
  return turn?.actor === corner ? (poseFor(turn.entries) ?? 'breathe') : 'stand';
}

/** A rival's entry as the player's hero would have logged it. */
function seenFromOwnSide(entry: Entry): Entry {
  if (entry.type === 'attack') return { ...entry, type: 'hurt', move: null };
  return 'who' in entry ? { ...entry, who: entry.who === 'hero' ? 'foe' : 'hero' } : entry;
}

interface DuelProps {
  duel: Duel;
  uncounted?: UncountedId | null;
  close(): void;
}

export function DuelWindow({ duel, uncounted, close }: DuelProps): JSX.Element {
  const { own, rival, turns, won } = duel;
  const [index, setIndex] = useState(0);
  const over = index >= turns.length;
  useEffect(() => {
    const timer = over ? undefined : setTimeout(() => setIndex(index + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [index]);

  const turn = turns[index];
  const standing = turn ?? turns.at(-1);
  const title = arenaText().versus({ own: own.name, rival: rival.name });
  const poseOf = (corner: Corner): Pose =>
    over ? (won === (corner === 'own') ? 'cheer' : 'sit') : poseIn(corner, turn);
  const happenings = (turn?.entries ?? []).map((entry, place) => ({
    n: place,
    beat: 0,
    entry: turn?.actor === 'own' ? entry : seenFromOwnSide(entry),
  }));
  const lines = turns
    .slice(0, index + 1)
    .flatMap(({ actor, entries }) =>
      entries.map((entry) =>
        actor === 'own' ? narrateDuel(entry, own.name, rival.name) : narrateDuel(entry, rival.name, own.name),
      ),
    );
  const scene = [
    backdrop({ place: 'arena', land: COLOSSEUM, beat: index }),
    heroActor({
      outfit: { ...outfitOn(rival), cloth: RED },
      pose: poseOf('rival'),
      column: 20,
      facesLeft: true,
    }),
    heroActor({ outfit: outfitOn(own), pose: poseOf('own'), column: -20 }),
  ];
  return (
    <Window title={title} class="duel" close={close}>
      <div class="postcard">
        <Theatre label={title} rows={34} scene={scene}>
          <Pops happenings={happenings} beat={1} giant={false} />
        </Theatre>
      </div>
      <div class="cells corners">
        <Fighter card={own} side={standing?.own} tone="green" />
        <Fighter card={rival} side={standing?.rival} tone="red" />
      </div>
      <div class="duel-log" role="log" aria-live="off" aria-label={title} tabIndex={0}>
        <ol class="log-lines">
          {lines.map((words) => (
            <li>
              <span />
              <span>
                <Words words={words} />
              </span>
            </li>
          ))}
        </ol>
      </div>
      <div class="rows sticky">
        <p class="headline-figure amber" role="status">
          {over && arenaText().winner({ name: won ? own.name : rival.name })}
        </p>
        {uncounted && <small>{arenaText().uncounted[uncounted]}</small>}
        <div class="actions">
          <Button press={() => setIndex(over ? 0 : turns.length)}>
            {over ? pagesText().journey.again : pagesText().journey.skip}
          </Button>
          {over && (
            <Button look="main" press={close}>
              {pagesText().journey.done}
            </Button>
          )}
        </div>
      </div>
    </Window>
  );
}
