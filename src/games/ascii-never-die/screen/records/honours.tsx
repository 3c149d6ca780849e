/** This hero's titles and achievements. */
import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { bonusList, brief, collected, goalOf } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Primer } from '../pages/parts.tsx';
import { Choice } from '../widgets/controls.tsx';
import { Bar, Panel } from '../widgets/frames.tsx';

function Titles(): JSX.Element {
  const { view, tables, send } = useGame();
  return (
    <Panel
      class="titles"
      title={collected(contentText().systems.titles.name, view.titles.length, idsOf(tables.titles).length)}
    >
      <Primer system="titles" />
      <Choice
        label={contentText().systems.titles.name}
        options={[...view.titles, null]}
        chosen={view.title}
        name={(title) => (
          <span>
            {title ? honoursText().titles[title] : commonText().none}{' '}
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
        title={collected(
          pagesText().records.achievements,
          achievements.filter(({ earned }) => earned).length,
          achievements.length,
        )}
      >
        {listed.map(({ id, earned, value, atLeast }) => {
          const title = idsOf(tables.titles).find((each) => tables.titles[each].earnedBy === id);
          const goal = goalOf(tables.achievements[id]);
          return (
            <div key={id} class="quest">
              <b
                class={earned ? 'amber' : ''}
              >{`${earned ? '[x]' : '[ ]'} ${honoursText().achievements[id]}`}</b>
              <small>
                {goal} {title && `→ ${honoursText().titles[title]}`}
              </small>
              {!earned && (
                <Bar
                  label={goal}
                  unlabelled
                  tone="dim"
                  share={value / atLeast}
                  reading={`${brief(Math.floor(value))}/${brief(atLeast)}`}
                />
              )}
            </div>
          );
        })}
      </Panel>
    </>
  );
}
