/** The result screen's share: the ending, and the hero as they finished. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { STAT_IDS } from '../../content/figures.ts';
import type { EndingId } from '../../content/story.ts';
import { heirloomSchema, id, ruleSchema } from '../../protocol-things.ts';
import { ENDING_NAMES } from '../../text/about.ts';
import { CLASSES, FIGURES, RACES } from '../../text/heroes.ts';
import { duration, say } from '../../text/lines.ts';
import { tonedItem } from '../../text/names.ts';
import { HERO, JOURNEY, REPORTS } from '../../text/pages.ts';
import { SKILLS } from '../../text/skills.ts';
import { ENDINGS } from '../../text/story.ts';
import { TITLES } from '../../text/honours.ts';
import { Splits } from '../records/splits.tsx';
import { Cutscene } from '../story/cutscene.tsx';
import { Button } from '../widgets/controls.tsx';
import { Facts, Panel, Window, Words } from '../widgets/frames.tsx';

/** A record is stored data, and may be an older version's. */
const finishedSchema = v.looseObject({
  name: v.string(),
  race: id.race,
  class: id.class,
  deaths: v.number(),
  kills: v.number(),
  gear: v.fallback(v.array(heirloomSchema), []),
  titles: v.fallback(v.array(id.title), []),
  splits: v.fallback(v.array(v.object({ id: v.string(), seconds: v.number() })), []),
  rules: v.fallback(v.array(ruleSchema), []),
});

/** Set when a hero has just finished: the ending then plays at once, over the results. */
export const endingOwed = signal(false);

function Ending({
  ending,
  hero,
}: {
  ending: EndingId;
  hero: v.InferOutput<typeof finishedSchema>;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  // After the first paint, so that this window opens later than the shell's, and above it.
  useEffect(() => {
    setOpen(endingOwed.value);
    endingOwed.value = false;
  }, []);
  const title = say(ENDING_NAMES[ending]);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button press={() => setOpen(true)}>{say(REPORTS.watchEnding)}</Button>
      {open && (
        <Window title={title} close={close}>
          <Cutscene id={ending} title={title} captions={ENDINGS[ending]} hero={hero}>
            <div class="amber">
              <p class="headline-figure">{say(REPORTS.theEnd)}</p>
              {say(REPORTS.bequest)}
            </div>
            <Button look="main" press={close}>
              {say(JOURNEY.done)}
            </Button>
          </Cutscene>
        </Window>
      )}
    </>
  );
}

export function Epilogue({ record }: { record: RunRecord }): JSX.Element | null {
  const { marks, stats } = record.summary;
  const read = v.safeParse(finishedSchema, { ...marks, ...stats });
  if (!read.success) return null;
  const hero = read.output;
  const { ending } = marks;
  const finished = isIdOf(ENDINGS, ending);
  return (
    <div class="terminal inset stack">
      {finished && <Ending ending={ending} hero={hero} />}
      {record.mode === 'time-attack' && <Splits splits={hero.splits} />}
      {finished && hero.deaths === 0 && <p class="headline-figure amber">* {say(REPORTS.deathless)} *</p>}
      <Panel title={`${hero.name}, ${say(RACES[hero.race])} ${say(CLASSES[hero.class])}`}>
        <Facts
          rows={[
            [say(HERO.uptime), duration(record.seconds)],
            [say(HERO.kills), formatNumber(hero.kills)],
            [say(HERO.deaths), hero.deaths],
          ]}
        />
        <p>{STAT_IDS.map((stat) => `${say(FIGURES[stat])} ${Number(hero[stat])}`).join(' · ')}</p>
        <p class="amber">{hero.titles.map((title) => say(TITLES[title])).join(', ')}</p>
        <p class="cyan">{hero.rules.map(({ skill }) => say(SKILLS[skill])).join(' > ')}</p>
        <p>
          <Words words={hero.gear.flatMap((item) => [tonedItem(item), { text: ' ' }])} />
        </p>
      </Panel>
    </div>
  );
}
