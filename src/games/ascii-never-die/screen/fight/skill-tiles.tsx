/** A tile for each rule's skill, which fills as it cools down. */
import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { duration } from '../../text/duration.ts';
import { SIGILS, toneOf } from '../art/sigils.ts';
import { useDesk, useGame } from '../desk.ts';
import { comingSkills } from '../rules/bench.ts';

export function SkillTiles(): JSX.Element {
  const { view, tables } = useGame();
  const { rules, skills, nextRule, foe } = view;
  const { tab } = useDesk();
  const coming = comingSkills(view, tables);
  return (
    <div class="tiles">
      {rules.map((rule, index) => {
        const {
          readyInSeconds = 0,
          cooldownSeconds = 1,
          mp = 0,
        } = skills.find(({ id }) => id === rule.skill) ?? {};
        const next = foe !== null && index === nextRule;
        const look = `${toneOf(rule.skill)} ${readyInSeconds > 0 ? 'cooling' : ''} ${next ? 'next' : ''}`;
        return (
          <button
            class={look}
            style={{ '--ready': `${100 - (100 * readyInSeconds) / cooldownSeconds}%` }}
            onClick={() => (tab.value = 'skills')}
          >
            <b class="sigil" aria-hidden="true">
              {SIGILS[rule.skill]}
            </b>
            <span class="plain">{contentText().skills[rule.skill].name}</span>{' '}
            {next
              ? commonText().next
              : readyInSeconds > 0
                ? duration(readyInSeconds)
                : contentText().amounts.mp({ n: mp })}
          </button>
        );
      })}
      {Array.from({ length: tables.practice.mostRules - rules.length }, (_, place) => {
        const skill = coming[place];
        return (
          <i aria-hidden="true">
            {skill && (
              <>
                <span>{contentText().skills[skill.id].name}</span>
                {commonText().level({ n: skill.level })}
              </>
            )}
          </i>
        );
      })}
    </div>
  );
}
