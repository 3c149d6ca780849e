import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { SkillView } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { useGame } from '../desk.ts';
import { EffectNote } from '../fight/effects.tsx';
import { Facts, type Fact } from '../widgets/frames.tsx';

/** What a skill does at the hero's level and its rank. */
export function SkillFacts({ skill }: { skill: SkillView }): JSX.Element {
  const { magic, inflicts, grants, cleanses, interrupts } = useGame().tables.skills[skill.id];
  const amounts = [
    [magic ? pagesText().rules.magic : pagesText().rules.physical, skill.damage],
    [pagesText().rules.heals, skill.heals],
  ] as const;
  const rows = amounts
    .filter(([, amount]) => amount > 0)
    .map(([name, amount]): Fact => [name, formatNumber(Math.round(amount))]);
  return (
    <>
      <p class="dim">{contentText().skills[skill.id].about}</p>
      <Facts
        rows={[
          ...rows,
          [pagesText().rules.cost, contentText().amounts.mp({ n: skill.mp })],
          [pagesText().rules.cooldown, duration(skill.cooldownSeconds)],
        ]}
      />
      {inflicts && <EffectNote id={inflicts} />}
      {grants && <EffectNote id={grants} />}
      {cleanses && <p>{pagesText().rules.cleanses}</p>}
      {interrupts && <p>{pagesText().rules.interrupts}</p>}
    </>
  );
}
