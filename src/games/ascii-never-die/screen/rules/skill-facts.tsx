import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { SkillId } from '../../content/skills.ts';
import { SIGILS, toneOf } from '../art/sigils.ts';
import { EffectNote } from '../fight/effects.tsx';
import { Facts, type Fact } from '../widgets/frames.tsx';
import { damageOf, type Casting } from './bench.ts';

export function Sigil({ id }: { id: SkillId }): JSX.Element {
  return (
    <b class={`sigil ${toneOf(id)}`} aria-hidden="true">
      {SIGILS[id]}
    </b>
  );
}

export function SkillFacts({ casting }: { casting: Casting }): JSX.Element {
  const { inflicts, grants, cleanses, interrupts, quick } = casting.skill;
  const words = pagesText().rules;
  const rows: (Fact | false)[] = [
    casting.damage > 0 && [casting.magic ? words.magic : words.physical, damageOf(casting)],
    casting.heals > 0 && [words.heals, formatNumber(Math.round(casting.heals))],
    [words.cost, contentText().amounts.mp({ n: casting.mp })],
    [words.cooldown, casting.cooldown],
  ];
  return (
    <>
      <p class="dim">{contentText().skills[casting.id].about}</p>
      <Facts rows={rows.filter((row) => row !== false)} />
      {inflicts && <EffectNote id={inflicts} />}
      {grants && <EffectNote id={grants} />}
      {cleanses && <p>{words.cleanses}</p>}
      {interrupts && <p>{words.interrupts}</p>}
      {quick && <p>{trialsText().casting.quick}</p>}
    </>
  );
}
