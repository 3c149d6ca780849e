/** A picture of the wall, on which survivors are posted: one tap picks one up, and the next puts them down. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatList } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { dayText } from '../../../../locales/generated/zombie-world/day.ts';
import type { SurvivorId } from '../../content/survivors.ts';
import { survivorWords } from '../../words.ts';
import { Face } from '../hud/painting.tsx';
import { SIEGE_ICONS } from '../looks/siege-icons.ts';
import type { DayProps } from './sheet.tsx';

export function WallPosts({ stage, view, siege: { crew, forecast } }: DayProps): JSX.Element {
  const { tables } = stage;
  const text = dayText();
  const [picked, pick] = useState<SurvivorId | null>(null);
  const told = picked && survivorWords(picked, tables);

  const press = (segment: number | null, holder?: SurvivorId): void => {
    // With nobody picked up, an empty place takes whoever came last.
    const moved = picked ?? (holder ? undefined : crew.at(-1)?.id);
    if (moved && moved !== holder) stage.send({ type: 'post', survivor: moved, segment });
    pick(moved ? null : (holder ?? null));
  };
  const figure = (id: SurvivorId): JSX.Element => (
    <span key={id} class="zw-posted">
      <Face id={id} />
      <b>{contentText().survivors[id].name}</b>
    </span>
  );

  return (
    <section class="zw-posts" aria-label={text.theWall}>
      <div class="zw-rampart">
        {view.walls.map(({ hp }, segment) => {
          const holder = crew.find((one) => one.segment === segment)?.id;
          const isGap = segment === forecast.gap;
          const warning = isGap ? text.gap : segment === forecast.front && text.front;
          const name = [
            text.segment({ number: segment + 1, hp: Math.ceil(hp) }),
            holder && contentText().survivors[holder].name,
            warning,
          ];
          return (
            <button
              class={isGap ? 'gap' : ''}
              style={{ '--full': `${(hp / tables.defences.wallHp) * 100}%` }}
              aria-label={formatList(name.flatMap((part) => part || []))}
              aria-pressed={holder !== undefined && holder === picked}
              disabled={isGap || crew.length === 0}
              onClick={() => press(segment, holder)}
            >
              {warning && (
                <small>
                  <Icon path={isGap ? SIEGE_ICONS.risk : SIEGE_ICONS.horde} />
                  {warning}
                </small>
              )}
              <i />
              {holder ? figure(holder) : crew.length > 0 && !isGap && <span class="zw-vacant" />}
              <span class="meter" />
            </button>
          );
        })}
      </div>
      {crew.length > 0 && (
        <div class="zw-yard">
          <button class="zw-shelter" aria-label={text.shelter} onClick={() => press(null)}>
            <Icon path={SIEGE_ICONS.tower} />
          </button>
          {crew
            .filter(({ segment }) => segment === null)
            .map(({ id }) => (
              <button
                key={id}
                aria-label={`${contentText().survivors[id].name}, ${text.shelter}`}
                aria-pressed={id === picked}
                onClick={() => pick(id === picked ? null : id)}
              >
                {figure(id)}
              </button>
            ))}
          <p aria-live="polite">
            {told
              ? [<b>{told.role}</b>, ' ', told.blurb]
              : crew.some(({ segment }) => segment === null)
                ? text.shelter
                : text.howToPost}
          </p>
        </div>
      )}
    </section>
  );
}
