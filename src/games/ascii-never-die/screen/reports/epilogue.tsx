/** The result screen's share: the ending, and the hero as they finished. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { aboutText } from '../../../../locales/generated/ascii-never-die/about.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { reportsText } from '../../../../locales/generated/ascii-never-die/reports.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { STAT_IDS } from '../../content/figures.ts';
import type { EndingId } from '../../content/story.ts';
import { heirloomSchema, id, ruleSchema } from '../../protocol-things.ts';
import { duration } from '../../text/duration.ts';
import { heroKind, listOf, namedFigure, tonedItem } from '../../text/names.ts';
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
  const title = aboutText().endings[ending];
  const close = (): void => setOpen(false);
  return (
    <>
      <Button press={() => setOpen(true)}>{reportsText().watchEnding}</Button>
      {open && (
        <Window title={title} close={close}>
          <Cutscene id={ending} title={title} captions={storyText().endings[ending]} hero={hero}>
            <div class="amber">
              <p class="headline-figure">{reportsText().theEnd}</p>
              {reportsText().bequest}
            </div>
            <Button look="main" press={close}>
              {pagesText().journey.done}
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
  const finished = isIdOf(storyText().endings, ending);
  return (
    <div class="terminal inset stack">
      {finished && <Ending ending={ending} hero={hero} />}
      {record.mode === 'time-attack' && <Splits splits={hero.splits} />}
      {finished && hero.deaths === 0 && <p class="headline-figure amber">* {reportsText().deathless} *</p>}
      <Panel title={reportsText().finisher({ name: hero.name, kind: heroKind(hero) })}>
        <Facts
          rows={[
            [pagesText().hero.uptime, duration(record.seconds)],
            [pagesText().hero.kills, formatNumber(hero.kills)],
            [pagesText().hero.deaths, hero.deaths],
          ]}
        />
        <p>{STAT_IDS.map((stat) => namedFigure(stat, String(Number(hero[stat])))).join(' · ')}</p>
        <p class="amber">{listOf(hero.titles.map((title) => honoursText().titles[title]))}</p>
        <p class="cyan">{hero.rules.map(({ skill }) => contentText().skills[skill].name).join(' > ')}</p>
        <p>
          <Words words={hero.gear.flatMap((item) => [tonedItem(item), { text: ' ' }])} />
        </p>
      </Panel>
    </div>
  );
}
