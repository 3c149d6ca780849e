/** The result screen's share: the ending, and the hero as they finished. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { formatList, formatNumber, joinSentences } from '../../../../kit/i18n.ts';
import { aboutText } from '../../../../locales/generated/ascii-never-die/about.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { reportsText } from '../../../../locales/generated/ascii-never-die/reports.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { earningsOf } from '../../content/career.ts';
import { payOfRecord } from '../../content/cycles.ts';
import { STAT_IDS } from '../../content/figures.ts';
import type { EndingId } from '../../content/story.ts';
import { bootSchema } from '../../protocol-reboot.ts';
import { heirloomSchema, id, ruleSchema } from '../../protocol-things.ts';
import { duration } from '../../text/duration.ts';
import { heroKind, namedFigure, tonedItems } from '../../text/names.ts';
import { BootFacts, PayFacts, Prizes } from '../reboot/boot-facts.tsx';
import { Splits } from '../records/splits.tsx';
import { Cutscene } from '../story/cutscene.tsx';
import { Button } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Facts, Panel, Window, Words } from '../widgets/frames.tsx';
import { DraftResult } from './draft-result.tsx';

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
  boot: v.fallback(v.nullable(bootSchema), null),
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
            <div class="amber the-end">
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

/** A tuned hero has no progress, and is not paid. */
function Earnings({ record: { summary, progress } }: { record: RunRecord }): JSX.Element | null {
  const pay = payOfRecord(summary);
  if (!pay || progress.unlocks.length === 0) return null;
  const words = livesText().pay;
  return (
    <Panel title={words.title}>
      <PayFacts pay={pay} />
      <Prizes prizes={earningsOf(progress).prizes} />
      <small>{joinSentences([words.primer, summary.marks.restored === 1 && words.copy])}</small>
    </Panel>
  );
}

export function Epilogue({ record }: { record: RunRecord }): JSX.Element | null {
  if (record.mode === 'draft') return <DraftResult summary={record.summary} />;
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
      <Earnings record={record} />
      <Panel title={reportsText().finisher({ name: hero.name, kind: heroKind(hero) })}>
        <Facts
          rows={[
            [pagesText().hero.uptime, duration(record.seconds)],
            [pagesText().hero.kills, formatNumber(hero.kills)],
            [pagesText().hero.deaths, hero.deaths],
          ]}
        />
        <p>
          <FactLine facts={STAT_IDS.map((stat) => namedFigure(stat, String(Number(hero[stat]))))} />
        </p>
        <p class="amber">{formatList(hero.titles.map((title) => honoursText().titles[title]))}</p>
        <p class="cyan">{hero.rules.map(({ skill }) => contentText().skills[skill].name).join(' > ')}</p>
        <p>
          <Words words={tonedItems(hero.gear)} />
        </p>
      </Panel>
      {hero.boot && <BootFacts boot={hero.boot} />}
    </div>
  );
}
