/** The start page's panel: who the new hero is. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { SetupProps } from '../../../../kit/screen.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { Progress } from '../../../../sim/game.ts';
import { earningsOf } from '../../content/career.ts';
import { stances } from '../../content/heroes.ts';
import { affordable } from '../../protocol-reboot.ts';
import { heirloomsIn, heirloomUnlock } from '../../protocol.ts';
import { heroKind, itemName, labelled } from '../../text/names.ts';
import { StanceChoice } from '../pages/traits.tsx';
import { NextLife } from '../reboot/next-life.tsx';
import { turnsOn, type Choices } from '../reboot/spending.ts';
import { Portrait } from '../scene/postcards.tsx';
import { useBeat } from '../scene/use-beat.ts';
import { Button, Choice, NameField } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { Dice } from './dice.tsx';
import { cleanName, draftFrom, randomHero, minorOf, type Draft, type Editing } from './draft.ts';
import { Lineage, SecondClass } from './lineage.tsx';

function Sitter({ draft }: { draft: Draft }): JSX.Element {
  return <Portrait hero={draft} region="boot-sector" beat={useBeat()} />;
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

export function Creation(props: SetupProps): JSX.Element {
  const { cycles } = earningsOf(props.lifetime);
  const [draft, setDraft] = useState(() => {
    const kept = draftFrom(props.setup);
    // The rules refuse nodes that the cycles do not cover.
    return { ...kept, reboot: affordable(kept.reboot, cycles) };
  });
  const [spareName] = useState(draft.name);
  // Twenty buttons and six dice would bury the other modes, so they wait to be asked for.
  const [tailoring, setTailoring] = useState(false);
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
      <Panel title={labelled(pagesText().creation.title, heroKind(draft))}>
        <Sitter draft={draft} />
        <NameField
          label={pagesText().hero.name}
          value={draft.name}
          placeholder={spareName}
          set={(name) => edit({ name })}
        />
        <div class="actions">
          <Button press={() => edit(randomHero())}>{pagesText().creation.random}</Button>
          <Button expanded={tailoring} press={() => setTailoring(!tailoring)}>
            <span aria-hidden="true">{tailoring ? '[-]' : '[+]'}</span>
            {pagesText().creation.tailor}
          </Button>
        </div>
      </Panel>
      {tailoring && <Lineage draft={draft} edit={edit} drafting={drafting} />}
      {living && turnsOn(draft, 'minorSkill') && <SecondClass draft={draft} edit={edit} />}
      {living && tailoring && <Dice draft={draft} edit={edit} />}
      {!drafting && (
        <Panel title={pagesText().hero.stance}>
          <StanceChoice stances={stances} chosen={draft.stance} choose={(stance) => edit({ stance })} />
          <small>{costOfDeath(living ? draft : { reboot: [] })}</small>
        </Panel>
      )}
      {living && <Inheritance draft={draft} edit={edit} lifetime={props.lifetime} />}
    </div>
  );
}
