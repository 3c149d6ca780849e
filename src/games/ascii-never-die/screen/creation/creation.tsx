/** The start page's panel: who the new hero is. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { JsonObject, Progress } from '../../../../sim/game.ts';
import { earningsOf } from '../../content/career.ts';
import { STAT_IDS } from '../../content/figures.ts';
import { classes, races, ROLL, rollStats, stances } from '../../content/heroes.ts';
import { affordable } from '../../protocol-reboot.ts';
import { LONGEST_NAME } from '../../protocol-things.ts';
import { heirloomsIn, heirloomUnlock, type Rolls } from '../../protocol.ts';
import { itemName, signed } from '../../text/names.ts';
import { StanceChoice } from '../pages/traits.tsx';
import { NextLife } from '../reboot/next-life.tsx';
import { turnsOn, type Choices } from '../reboot/spending.ts';
import { Portrait } from '../scene/postcards.tsx';
import { useBeat } from '../scene/use-beat.ts';
import { Button, Choice } from '../widgets/controls.tsx';
import { Bar, Panel } from '../widgets/frames.tsx';
import { cleanName, draftFrom, freshDice, randomHero, minorOf, type Draft, type Editing } from './draft.ts';
import { Lineage, SecondClass } from './lineage.tsx';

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

function costOfDeath(choices: Choices): string {
  if (turnsOn(choices, 'lastLife')) return livesText().boot.lastLife;
  return turnsOn(choices, 'keepsGear') ? livesText().boot.keepsGear : pagesText().creation.death;
}

export function Creation(props: {
  setup: JsonObject;
  lifetime: Progress;
  change(setup: JsonObject): void;
}): JSX.Element {
  const { cycles } = earningsOf(props.lifetime);
  const [draft, setDraft] = useState(() => {
    const kept = draftFrom(props.setup);
    // The rules refuse nodes that the cycles do not cover.
    return { ...kept, reboot: affordable(kept.reboot, cycles) };
  });
  const [spareName] = useState(draft.name);
  // A time attack and a Draft are the same for everyone: the rules set the stats, and nothing is inherited.
  const living = props.setup.mode === 'story';
  const drafting = props.setup.mode === 'draft';
  const edit = (change: Partial<Draft>): void => setDraft({ ...draft, ...change });
  useLayoutEffect(() => {
    const { heirloom, reboot, minor, kernel, ...hero } = draft;
    const { twists } = props.setup;
    props.change({
      ...hero,
      name: cleanName(hero.name) || spareName,
      ...(heirloom && { heirloom }),
      ...(reboot.length > 0 && { reboot }),
      ...(turnsOn(draft, 'minorSkill') && { minor: minorOf(hero.class, minor) }),
      ...(kernel && { kernel }),
      ...(twists && { twists }),
    });
  }, [draft]);
  return (
    <div class="terminal inset stack">
      {living && <NextLife lifetime={props.lifetime} choices={draft} edit={edit} />}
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
      <Lineage draft={draft} edit={edit} drafting={drafting} />
      {living && turnsOn(draft, 'minorSkill') && <SecondClass draft={draft} edit={edit} />}
      {living && <Dice draft={draft} edit={edit} />}
      {!drafting && (
        <Panel title={pagesText().hero.stance}>
          <StanceChoice stances={stances} chosen={draft.stance} choose={(stance) => edit({ stance })} />
          <small>{costOfDeath(living ? draft : { reboot: [] })}</small>
        </Panel>
      )}
      {living && <Inheritance draft={draft} edit={edit} lifetime={props.lifetime} />}
      {living && cycles === 0 && <small>{livesText().teaser}</small>}
    </div>
  );
}
