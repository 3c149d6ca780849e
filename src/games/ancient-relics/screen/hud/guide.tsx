/** Explains all that is in play: the guardians, the goals, the charms, the relics and what lies on the board. */
import type { JSX } from 'preact';
import { Dialog } from '../../../../kit/widgets/dialog.tsx';
import { Entry } from '../../../../kit/widgets/entry.tsx';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/ancient-relics/content.ts';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { HeroId } from '../../content/heroes.ts';
import { LAID_IDS, RELIC_IDS, SPECIAL_IDS } from '../../content/relics.ts';
import type { Tables } from '../../content/tables.ts';
import { TWIST_IDS } from '../../content/twists.ts';
import type { Guardian, View } from '../../protocol-view.ts';
import { plightOf } from '../../text/board.ts';
import { twistWords } from '../../text/career.ts';
import {
  goalName,
  guardianBlurb,
  guardianName,
  heroWords,
  laidWords,
  relicName,
  yieldOf,
} from '../../text/content.ts';
import { Glyph } from './glyphs.tsx';
import './guide.css';
import { POWER_ICONS, TWIST_ICONS } from './icons.ts';
import { holds } from './novelties.ts';
import type { Parts } from './parts.ts';
import { GuardianFace, Thing } from './pictures.tsx';
import { CharmShelf, Shelf } from './shelf.tsx';

function GuardianShelf({ guardians, tables }: { guardians: Guardian[]; tables: Tables }): JSX.Element {
  return (
    <Shelf title={text().guardians}>
      {guardians.map((guardian) => {
        const { id, kind, hp, mostHp } = guardian;
        return (
          <Entry
            key={id}
            picture={<GuardianFace id={kind} />}
            name={text().guardian({ name: guardianName(kind), hp, mostHp })}
          >
            <strong>{plightOf(guardian)}</strong> {guardianBlurb(kind, tables)}
          </Entry>
        );
      })}
    </Shelf>
  );
}

function PowerShelf({ heroes, tables }: { heroes: HeroId[]; tables: Tables }): JSX.Element {
  return (
    <Shelf title={text().heroes}>
      {[...new Set(heroes)].map((id) => (
        <Entry
          key={id}
          picture={<Icon path={POWER_ICONS[tables.heroes[id].power]} />}
          name={heroWords(id, tables).name}
        >
          {heroWords(id, tables).blurb}
        </Entry>
      ))}
    </Shelf>
  );
}

/** The pause menu shows it too. */
export function Guide({ view, tables }: { view: View; tables: Tables }): JSX.Element {
  const { tomb, goals, players, cells } = view;
  const isSpecial = (id: string): boolean => isIdOf(contentText().specials, id);
  const lying = LAID_IDS.filter((id) => !isSpecial(id) && cells.some((cell) => holds(cell, id)));
  return (
    <div class="relic-guide">
      <Shelf title={text().goals}>
        {goals.map((goal) => (
          <Entry key={goal.goal} picture={<Thing id={goal.goal} />} name={goalName(goal.goal)}>
            {goal.left > 0 ? text().goalLeft(goal) : text().goalDone}
          </Entry>
        ))}
      </Shelf>
      <GuardianShelf guardians={tomb?.guardians ?? []} tables={tables} />
      <Shelf title={text().relics}>
        {RELIC_IDS.slice(0, tomb ? tables.board.kinds : 0).map((id) => (
          <Entry key={id} picture={<Thing id={id} />} name={relicName(id)}>
            {yieldOf(id, tables)}
          </Entry>
        ))}
      </Shelf>
      {tomb && (
        <Shelf title={text().betweenRooms}>
          {[
            <Entry picture={<Glyph name="heal" />} name={text().rest}>
              {text().restBlurb({ share: tables.tomb.restShare })}
            </Entry>,
          ]}
        </Shelf>
      )}
      <CharmShelf charms={tomb?.charms ?? []} />
      <Shelf title={text().board}>
        {[...lying, ...SPECIAL_IDS].map((id) => (
          <Entry key={id} picture={<Thing id={id} />} name={laidWords(id).name}>
            {laidWords(id).blurb}
          </Entry>
        ))}
      </Shelf>
      <PowerShelf heroes={players.map(({ hero }) => hero)} tables={tables} />
    </div>
  );
}

function Topic({ readings, topic }: Parts): JSX.Element {
  const { tables, setup } = readings.stage;
  const view = readings.view.value;
  const { charms = [], guardians = [] } = view.tomb ?? {};
  if (topic.value === 'charms')
    return charms.length > 0 ? <CharmShelf charms={charms} /> : <p>{text().noCharms}</p>;
  if (topic.value === 'power') return <PowerShelf heroes={[readings.player.hero]} tables={tables} />;
  const guardian = guardians.find(({ id }) => id === topic.value);
  if (guardian) return <GuardianShelf guardians={[guardian]} tables={tables} />;
  return (
    <>
      <Shelf title={text().twists}>
        {TWIST_IDS.filter((id) => setup.twists?.includes(id)).map((id) => (
          <Entry key={id} picture={<Icon path={TWIST_ICONS[id]} />} name={twistWords(id).name}>
            {twistWords(id).blurb}
          </Entry>
        ))}
      </Shelf>
      <Guide view={view} tables={tables} />
    </>
  );
}

export function GuideSheet(parts: Parts): JSX.Element | null {
  const { topic } = parts;
  if (topic.value === null) return null;
  const close = (): void => void (topic.value = null);
  return (
    <Dialog title={text().guide} class="relic-guide-sheet" onCancel={close}>
      <Topic {...parts} />
      <div class="keys">
        <button class="key on" autofocus onClick={close}>
          {text().close}
        </button>
      </div>
    </Dialog>
  );
}
