/** What an import would do, and the choice that a run played two ways asks for. */
import type { JSX } from 'preact';
import { games } from '../../../games/about.ts';
import { formatDate, formatNumber } from '../../../kit/i18n.ts';
import { labelOf } from '../../../kit/server.ts';
import { Choice } from '../../../kit/widgets/controls.tsx';
import { backupsText } from '../../../locales/generated/shell/backups.ts';
import { identityIn } from '../../../net/identity.ts';
import { idsOf } from '../../../sim/ids.ts';
import type { Candidate, Conflict, Preview } from '../../../storage/import-preview.ts';
import { mergePreferences } from './preferences.ts';

export function changesOf({ changes, conflicts, preferences }: Preview): string[] {
  const lines = idsOf(changes).flatMap((change) =>
    changes[change] > 0 ? backupsText().changes[change]({ count: changes[change] }) : [],
  );
  if (conflicts.length > 0) lines.push(backupsText().contested({ count: conflicts.length }));
  const changed = Object.entries(mergePreferences(preferences).changed);
  const identities = changed.flatMap(identityIn);
  for (const server of new Set(identities.map((identity) => labelOf(new URL(identity.server)))))
    lines.push(backupsText().serverKey({ server }));
  if (changed.length > identities.length) lines.push(backupsText().settings);
  return lines;
}

function ConflictChoice(props: {
  conflict: Conflict;
  takesTheirs: boolean;
  onPick(theirs: boolean): void;
}): JSX.Element {
  const { conflict, takesTheirs, onPick } = props;
  const game = games.find(({ id }) => id === conflict.game);
  const blurbOf = ({ state, summary, playedAt }: Candidate): string =>
    [
      game?.standing(summary.marks),
      backupsText().points({ score: formatNumber(summary.score) }),
      state !== 'live' && backupsText().states[state],
      formatDate(playedAt, 'short'),
    ]
      .filter(Boolean)
      .join(' · ');
  const question = backupsText().whichRanked({ game: game?.title() ?? conflict.game });
  return (
    <div class="backups-conflict">
      <p>{question}</p>
      <Choice
        name={question}
        alternatives={(['ours', 'theirs'] as const).map((id) => ({
          id,
          label: backupsText().sides[id],
          blurb: blurbOf(conflict[id]),
        }))}
        value={takesTheirs ? 'theirs' : 'ours'}
        onChange={(id) => onPick(id === 'theirs')}
      />
    </div>
  );
}

interface Props {
  preview: Preview;
  /** The lives in conflict in which the file's run is picked. */
  takeTheirs: readonly string[];
  onPick(takeTheirs: string[]): void;
}

export function ImportPreview({ preview, takeTheirs, onPick }: Props): JSX.Element {
  const changes = changesOf(preview);
  const { kept } = mergePreferences(preview.preferences);
  const keptSettings = kept > 0 && <p>{backupsText().settingsKept({ count: kept })}</p>;
  const pick = (life: string, theirs: boolean): void =>
    onPick([...takeTheirs.filter((other) => other !== life), ...(theirs ? [life] : [])]);
  if (changes.length === 0) {
    return (
      <div class="backups-preview" role="status">
        <p>{kept > 0 ? backupsText().noNewRuns : backupsText().nothingNew}</p>
        {keptSettings}
      </div>
    );
  }
  return (
    <div class="backups-preview">
      <p class="eyebrow">{backupsText().madeOn({ date: formatDate(preview.madeAt) })}</p>
      <div role="status">
        <ul>
          {changes.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      {preview.conflicts.map((conflict, place) => (
        <ConflictChoice
          key={place}
          conflict={conflict}
          takesTheirs={takeTheirs.includes(conflict.life)}
          onPick={(theirs) => pick(conflict.life, theirs)}
        />
      ))}
      {preview.known > 0 && <p>{backupsText().known({ count: preview.known })}</p>}
      {keptSettings}
      {preview.changes.copies > 0 && (
        <p>{preview.kind === 'save' ? backupsText().copiesAreMarked : backupsText().copiesReturn}</p>
      )}
      <p>{backupsText().merges}</p>
    </div>
  );
}
