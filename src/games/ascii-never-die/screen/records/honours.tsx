/** This hero's titles and achievements. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { COMMON } from '../../text/common.ts';
import { ACHIEVEMENTS, goalOf, TITLES } from '../../text/honours.ts';
import { say } from '../../text/lines.ts';
import { bonusList } from '../../text/names.ts';
import { RECORDS, SYSTEMS } from '../../text/town.ts';
import { useGame } from '../desk.ts';
import { Primer } from '../pages/parts.tsx';
import { Choice } from '../widgets/controls.tsx';
import { Bar, Panel } from '../widgets/frames.tsx';

function Titles(): JSX.Element {
  const { view, tables, send } = useGame();
  return (
    <Panel title={`${say(SYSTEMS.titles)} ${view.titles.length}/${idsOf(tables.titles).length}`}>
      <Primer system="titles" />
      <Choice
        label={say(SYSTEMS.titles)}
        options={[...view.titles, null]}
        chosen={view.title}
        name={(title) => (
          <span>
            {say(title ? TITLES[title] : COMMON.none)}{' '}
            {title && <small>{bonusList(tables.titles[title].bonuses)}</small>}
          </span>
        )}
        choose={(title) => send({ type: 'title', title })}
      />
    </Panel>
  );
}

export function Honours(): JSX.Element {
  const { view, tables } = useGame();
  const { achievements } = view;
  // Those still to earn come first.
  const listed = achievements.toSorted((a, b) => Number(a.earned) - Number(b.earned));
  return (
    <>
      {view.open.includes('titles') && <Titles />}
      <Panel
        title={`${say(RECORDS.achievements)} ${achievements.filter(({ earned }) => earned).length}/${achievements.length}`}
      >
        {listed.map(({ id, earned, value, atLeast }) => {
          const title = idsOf(tables.titles).find((each) => tables.titles[each].earnedBy === id);
          const goal = goalOf(tables.achievements[id]);
          return (
            <div key={id} class="quest">
              <b class={earned ? 'amber' : ''}>{`${earned ? '[x]' : '[ ]'} ${say(ACHIEVEMENTS[id])}`}</b>
              <small>
                {goal} {title && `→ ${say(TITLES[title])}`}
              </small>
              {!earned && (
                <Bar
                  label={goal}
                  unlabelled
                  tone="dim"
                  share={value / atLeast}
                  reading={formatNumber(Math.floor(value))}
                />
              )}
            </div>
          );
        })}
      </Panel>
    </>
  );
}
