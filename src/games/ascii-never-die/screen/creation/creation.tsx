/** The start page's panel: who the new hero is. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { JsonObject, Progress } from '../../../../sim/game.ts';
import { STAT_IDS } from '../../content/figures.ts';
import { classes, races, ROLL, rollStats, stances } from '../../content/heroes.ts';
import { CLASS_IDS, RACE_IDS, tables } from '../../content/tables.ts';
import { LONGEST_NAME } from '../../protocol-things.ts';
import { heirloomsIn, heirloomUnlock, type Rolls } from '../../protocol.ts';
import { bonusList, itemName, signed } from '../../text/names.ts';
import { StanceChoice, Trait } from '../pages/traits.tsx';
import { Portrait } from '../scene/postcards.tsx';
import { useBeat } from '../scene/use-beat.ts';
import { Button, Choice } from '../widgets/controls.tsx';
import { Bar, Panel } from '../widgets/frames.tsx';
import { cleanName, draftFrom, freshDice, randomHero, type Draft } from './draft.ts';

interface Editing {
  draft: Draft;
  edit(change: Partial<Draft>): void;
}

function Sitter({ draft }: { draft: Draft }): JSX.Element {
  return <Portrait hero={draft} region="boot-sector" beat={useBeat()} />;
}

function Dice({ draft, edit }: Editing): JSX.Element {
  const [earlier, setEarlier] = useState<Rolls[]>([]);
  const reroll = (): void => {
    setEarlier([...earlier, draft.rolls]);
    edit({ rolls: rollStats(freshDice()) });
  };
  const undo = (): void => {
    edit({ rolls: earlier.at(-1) ?? draft.rolls });
    setEarlier(earlier.slice(0, -1));
  };
  return (
    <Panel title={pagesText().creation.rolls(ROLL)} class="dice">
      <div>
        {STAT_IDS.map((stat) => {
          const born = (races[draft.race].stats[stat] ?? 0) + (classes[draft.class].stats[stat] ?? 0);
          const reading = `${draft.rolls[stat]} ${born ? signed(born) : '  '}`;
          return (
            <Bar
              label={contentText().figures[stat].name}
              tone="green"
              share={draft.rolls[stat] / (ROLL.dice * ROLL.sides)}
              reading={reading}
            />
          );
        })}
      </div>
      <div class="spread">
        <output class="grow amber">
          {pagesText().creation.total({ n: STAT_IDS.reduce((sum, stat) => sum + draft.rolls[stat], 0) })}
        </output>
        <Button off={earlier.length === 0} press={undo}>
          {pagesText().creation.undo}
        </Button>
        <Button press={reroll}>{pagesText().creation.reroll}</Button>
      </div>
    </Panel>
  );
}

function Inheritance({ draft, edit, lifetime }: Editing & { lifetime: Progress }): JSX.Element | null {
  const heirlooms = heirloomsIn(lifetime.unlocks);
  if (heirlooms.length === 0) return null;
  const held = draft.heirloom && heirloomUnlock(draft.heirloom);
  return (
    <Panel title={pagesText().creation.inherit}>
      <Choice
        label={pagesText().creation.inherit}
        options={[undefined, ...heirlooms]}
        chosen={heirlooms.find((heirloom) => heirloomUnlock(heirloom) === held)}
        name={(heirloom) => (heirloom ? itemName(heirloom) : commonText().none)}
        choose={(heirloom) => edit({ heirloom })}
      />
      <small>{pagesText().creation.inheritHint}</small>
    </Panel>
  );
}

export function Creation(props: {
  setup: JsonObject;
  lifetime: Progress;
  change(setup: JsonObject): void;
}): JSX.Element {
  const [draft, setDraft] = useState(() => draftFrom(props.setup));
  const [spareName] = useState(draft.name);
  // A time attack is the same for everyone: the rules set its stats, and allow no heirloom.
  const racing = props.setup.mode === 'time-attack';
  const edit = (change: Partial<Draft>): void => setDraft({ ...draft, ...change });
  useLayoutEffect(() => {
    const { heirloom, ...hero } = draft;
    props.change({ ...hero, name: cleanName(hero.name) || spareName, ...(heirloom && { heirloom }) });
  }, [draft]);
  return (
    <div class="terminal inset stack">
      <Panel title={pagesText().creation.title}>
        <Sitter draft={draft} />
        <label>
          <small>{pagesText().hero.name}</small>
          <input
            type="text"
            value={draft.name}
            placeholder={spareName}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => edit({ name: event.currentTarget.value })}
          />
        </label>
        <Button press={() => edit(randomHero())}>{pagesText().creation.random}</Button>
      </Panel>
      <Panel title={pagesText().sources.race}>
        <Choice
          label={pagesText().sources.race}
          options={RACE_IDS}
          chosen={draft.race}
          name={(id) => contentText().races[id].name}
          choose={(race) => edit({ race })}
        />
        <Trait entry={contentText().races[draft.race]} row={races[draft.race]} tables={tables} />
        <small>{bonusList(races[draft.race].stats)}</small>
      </Panel>
      <Panel title={pagesText().sources.class}>
        <Choice
          label={pagesText().sources.class}
          options={CLASS_IDS}
          chosen={draft.class}
          name={(id) => contentText().classes[id].name}
          choose={(id) => edit({ class: id })}
        />
        <Trait entry={contentText().classes[draft.class]} row={classes[draft.class]} tables={tables} />
        <small>{bonusList(classes[draft.class].stats)}</small>
      </Panel>
      {!racing && <Dice draft={draft} edit={edit} />}
      <Panel title={pagesText().hero.stance}>
        <StanceChoice stances={stances} chosen={draft.stance} choose={(stance) => edit({ stance })} />
        <small>{pagesText().creation.death}</small>
      </Panel>
      {!racing && <Inheritance draft={draft} edit={edit} lifetime={props.lifetime} />}
    </div>
  );
}
