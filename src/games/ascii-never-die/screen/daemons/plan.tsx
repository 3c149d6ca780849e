/** Before a fight with a Daemon, and after a lost one: its script, and the rules that are to answer it. */
import type { JSX } from 'preact';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { DaemonView, Loadout, Trial } from '../../protocol.ts';
import { useGame } from '../desk.ts';
import { castingInTrial, type Bench } from '../rules/bench.ts';
import { BuildsButton } from '../rules/builds.tsx';
import { RuleList } from '../rules/rule-list.tsx';
import { Lead } from '../trial/lead.tsx';
import { Mugshot } from '../trial/mugshot.tsx';
import type { Opponent } from '../trial/opponents.ts';
import { blameIn, Report } from '../trial/report.tsx';
import { Listing } from '../trial/script.tsx';
import { Sighting } from '../trial/sighting.tsx';
import { Terms } from '../trial/terms.tsx';
import { UniquesButton } from '../uniques/uniques.tsx';

interface PlanProps {
  daemon: DaemonView;
  opponent: Opponent;
  loadout: Loadout;
  edit(loadout: Loadout): void;
  lost: Trial | null;
}

export function Plan({ daemon, opponent, loadout, edit, lost }: PlanProps): JSX.Element {
  const { view, tables } = useGame();
  const words = trialsText().daemons;
  const { name, about, hint } = daemonsText().daemons[daemon.id];
  const prize = daemonsText().uniques[tables.daemons[daemon.id].prize].name;
  const blame = blameIn(lost);
  const bench: Bench = {
    ...loadout,
    skills: view.skills.map(({ id }) => id),
    casting: castingInTrial({ ...loadout, class: view.hero.class, bonuses: {} }, tables),
    write: (rules) => edit({ ...loadout, rules }),
  };
  const listing = <Listing name={name} script={daemon.script} blamed={blame.lines} />;
  const advice = daemon.hinted && <p class="amber">{words.hint({ hint })}</p>;
  return (
    <div class="halves">
      <div>
        {lost ? (
          <Report trial={lost} opponent={opponent}>
            {advice}
          </Report>
        ) : (
          <>
            <div class="dossier">
              <Mugshot opponent={opponent} beat={view.seconds * 2} />
              <div>
                <Lead>{about}</Lead>
                <small>{daemon.beaten ? words.again : words.stakes({ unique: prize })}</small>
              </div>
            </div>
            {advice}
          </>
        )}
        {listing}
        <Sighting opponent={opponent} />
      </div>
      <div>
        <RuleList
          bench={bench}
          blamed={blame.rules}
          reference={listing}
          actions={
            <>
              {view.uniques.found.length > 0 && (
                <UniquesButton fitted={loadout.uniques} fit={(uniques) => edit({ ...loadout, uniques })} />
              )}
              <BuildsButton
                loadout={loadout}
                load={({ rules, uniques }) => edit({ rules, uniques })}
                suggestion={name}
                standing={{ name: words.ownRules, rules: view.rules, uniques: view.uniques.fitted }}
              />
            </>
          }
        >
          <small>{words.kept({ name })}</small>
        </RuleList>
        <Terms />
      </div>
    </div>
  );
}
