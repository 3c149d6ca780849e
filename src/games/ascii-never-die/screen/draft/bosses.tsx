/** A Draft's five bosses, any of which can be read at any time. */
import type { JSX } from 'preact';
import { joinSentences } from '../../../../kit/i18n.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { DraftBoss, DraftView } from '../../protocol.ts';
import { signed } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Mugshot } from '../trial/mugshot.tsx';
import { bossOpponent } from '../trial/opponents.ts';
import { Listing } from '../trial/script.tsx';
import { Choice } from '../widgets/controls.tsx';

function Tile({ boss, place, stage }: { boss: DraftBoss; place: number; stage: number }): JSX.Element {
  const words = trialsText().draft;
  const opponent = bossOpponent(boss.id);
  return (
    <>
      <Mugshot opponent={opponent} />
      <span class="spoken">{opponent.name}</span>{' '}
      <span class={place < stage ? 'place beaten' : 'place'}>
        {place < stage ? signed(boss.points ?? 0) : place === stage ? words.next : place + 1}
      </span>{' '}
      <b>{words.threats[boss.threat].name}</b> <small>{boss.hide && words.hides[boss.hide]}</small>
    </>
  );
}

interface LineupProps {
  draft: DraftView;
  read: number;
  choose(place: number): void;
}

export function Lineup({ draft: { bosses, stage }, read, choose }: LineupProps): JSX.Element {
  return (
    <div class="lineup">
      <Choice
        label={trialsText().draft.bosses}
        options={bosses.map((_, place) => place)}
        chosen={read}
        name={(place) => <Tile boss={itemAt(bosses, place)} place={place} stage={stage} />}
        choose={choose}
      />
    </div>
  );
}

interface BossListingProps {
  boss: DraftBoss;
  place: number;
  blamed: readonly number[];
}

export function BossListing({ boss, place, blamed }: BossListingProps): JSX.Element {
  const { stages } = useGame().tables.drafting;
  const words = trialsText().draft;
  return (
    <Listing name={bossOpponent(boss.id).name} script={boss.script} blamed={blamed}>
      <p class="amber">
        {joinSentences([words.threats[boss.threat].about, words.worth({ n: itemAt(stages, place).points })])}
      </p>
    </Listing>
  );
}
