import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import type { SkillView } from '../../protocol.ts';
import { duration, explain, say } from '../../text/lines.ts';
import { RULES } from '../../text/pages.ts';
import { SKILLS } from '../../text/skills.ts';
import { useGame } from '../desk.ts';
import { EffectNote } from '../fight/effects.tsx';
import { Facts, type Fact } from '../widgets/frames.tsx';

/** What a skill does at the hero's level and its rank. */
export function SkillFacts({ skill }: { skill: SkillView }): JSX.Element {
  const { magic, inflicts, grants, cleanses, interrupts } = useGame().tables.skills[skill.id];
  const amounts = [
    [magic ? RULES.magic : RULES.physical, skill.damage],
    [RULES.heals, skill.heals],
  ] as const;
  const rows = amounts
    .filter(([, amount]) => amount > 0)
    .map(([name, amount]): Fact => [say(name), formatNumber(Math.round(amount))]);
  return (
    <>
      <p class="dim">{explain(SKILLS[skill.id])}</p>
      <Facts
        rows={[
          ...rows,
          [say(RULES.cost), `${skill.mp} MP`],
          [say(RULES.cooldown), duration(skill.cooldownSeconds)],
        ]}
      />
      {inflicts && <EffectNote id={inflicts} />}
      {grants && <EffectNote id={grants} />}
      {cleanses && <p>{say(RULES.cleanses)}</p>}
      {interrupts && <p>{say(RULES.interrupts)}</p>}
    </>
  );
}
