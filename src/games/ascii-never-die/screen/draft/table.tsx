/** A Draft between fights: the bosses, the offer or the last report, and the rules. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { DraftView } from '../../protocol.ts';
import { useGame } from '../desk.ts';
import { castingInTrial, type Bench } from '../rules/bench.ts';
import { RuleList } from '../rules/rule-list.tsx';
import { Lead } from '../trial/lead.tsx';
import { bossOpponent } from '../trial/opponents.ts';
import { blameIn, Report } from '../trial/report.tsx';
import { Sighting } from '../trial/sighting.tsx';
import { Terms } from '../trial/terms.tsx';
import { Panel } from '../widgets/frames.tsx';
import { BossListing, Lineup } from './bosses.tsx';
import { Hand, Offer } from './cards.tsx';

function Scoring(): JSX.Element {
  const { healthBonus, roundBonus, retries, retryPoints } = useGame().tables.drafting;
  const words = trialsText().draft;
  return (
    <Panel title={words.score}>
      <small>{words.scoring({ healthBonus, roundBonus, retries, retryPoints })}</small>
    </Panel>
  );
}

export function Table({ draft }: { draft: DraftView }): JSX.Element {
  const { tables, send } = useGame();
  const { stage, bout, bosses, phase } = draft;
  const [read, setRead] = useState(stage);
  const words = trialsText().draft;
  const next = itemAt(bosses, stage);
  const lost = bout?.stage === stage ? bout.trial : null;
  const blame = blameIn(lost);
  const bench: Bench = {
    ...draft,
    casting: castingInTrial(draft, tables),
    write: (rules) => send({ type: 'rules', rules }),
  };
  const listing = (place: number): JSX.Element => (
    <BossListing boss={itemAt(bosses, place)} place={place} blamed={place === stage ? blame.lines : []} />
  );
  return (
    <div class="halves">
      <div>
        {stage === 0 && phase === 'pick' && <small>{words.primer}</small>}
        <Lineup draft={draft} read={read} choose={setRead} />
        {lost && <Report trial={lost} opponent={bossOpponent(next.id)} />}
        {listing(read)}
        <Sighting opponent={bossOpponent(itemAt(bosses, read).id)} />
      </div>
      <div>
        {phase === 'pick' && <Offer draft={draft} />}
        {phase === 'plan' && !lost && <Lead class="green">{words.plan}</Lead>}
        <RuleList bench={bench} blamed={blame.rules} reference={listing(stage)} />
        <Hand draft={draft} />
        <Terms />
        <Scoring />
      </div>
    </div>
  );
}
