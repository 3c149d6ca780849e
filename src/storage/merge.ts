/**
 * Decides what an import does with each version of one life. A life has one original, which may be ranked, and any
 * number of copies. Nothing is replaced but by a later moment of itself.
 */
import { sharedSeconds } from '../engine/history.ts';
import { identityOf } from '../engine/record.ts';
import type { Identity } from '../engine/store.ts';
import { leadsTo, type Version } from './ancestry.ts';

export type Step =
  /** It is here already, or a later moment of it is. */
  | { kind: 'known'; theirs: Version; ours: Version }
  /** It is a later moment of `ours`, or brings it back from the bin. */
  | { kind: 'replace'; theirs: Version; ours: Version }
  | { kind: 'add'; theirs: Version; identity: Identity }
  /** Two ranked originals have gone different ways: both are kept, and the player picks the one that stays ranked. */
  | { kind: 'conflict'; theirs: Version; ours: Version };

type Match = Extract<Step, { kind: 'known' | 'replace' }>;

const isDeleted = ({ state }: Version): boolean => state === 'deleted' || state === 'expired';

/** Null if neither can stand for the other. */
function matchOf(theirs: Version, ours: Version, here: readonly Version[]): Match | null {
  const [isOlder, isNewer] = [leadsTo(theirs, ours), leadsTo(ours, theirs)];
  if (isOlder) {
    if (theirs.state !== 'live' || ours.state === 'live') return { kind: 'known', theirs, ours };
    // The player wants back what is gone here. Only if it was deleted at that very moment is nothing undone by that.
    return isNewer && isDeleted(ours) ? { kind: 'replace', theirs, ours } : null;
  }
  if (!isNewer) return null;
  // What another device has deleted never ends a save here, and a copy's play never becomes an original's.
  if (theirs.state === 'expired' && ours.state !== 'expired') return null;
  if (theirs.facts.isCopy && !ours.facts.isCopy) return null;
  // A copy from before the ways parted says nothing of which the player would pick.
  const isFromBefore = here.some((other) => !other.facts.isCopy && other !== ours && leadsTo(ours, other));
  return ours.facts.isCopy && !theirs.facts.isCopy && isFromBefore ? null : { kind: 'replace', theirs, ours };
}

/** The higher, the surer that the two are one. */
function closeness({ theirs, ours }: Match): number {
  const clues = [
    theirs.facts.isCopy === ours.facts.isCopy,
    leadsTo(theirs, ours) && leadsTo(ours, theirs),
    theirs.state === ours.state,
    theirs.facts.id === ours.facts.id,
  ];
  return clues.reduce((total, holds) => total * 2 + Number(holds), 0);
}

/** The identity of a run that has turned out not to be the original. */
export function asCopy(version: Version, of: readonly Version[]): Identity {
  const shared = of.map(({ facts }) => sharedSeconds(version.facts, facts));
  const inheritedSeconds = Math.max(version.facts.inheritedSeconds, ...shared);
  return { ...identityOf(version.facts), ranked: false, isCopy: true, inheritedSeconds };
}

function newcomerStep(theirs: Version, here: readonly Version[]): Step {
  if (here.length === 0) return { kind: 'add', theirs, identity: identityOf(theirs.facts) };
  const original = here.find(({ facts }) => !facts.isCopy);
  const wasSeen = here.some((ours) => leadsTo(theirs, ours));
  if (theirs.facts.ranked && !wasSeen && !isDeleted(theirs)) {
    if (original?.facts.ranked) return { kind: 'conflict', theirs, ours: original };
    if (!original) return { kind: 'add', theirs, identity: identityOf(theirs.facts) };
  }
  const identity = asCopy(theirs, here);
  return {
    kind: 'add',
    theirs,
    identity: wasSeen ? { ...identity, inheritedSeconds: theirs.facts.seconds } : identity,
  };
}

/** One step for each of the file's versions. No version here stands for more than one of them. */
export function mergeLife(inFile: readonly Version[], here: readonly Version[]): Step[] {
  const candidates = inFile
    .flatMap((theirs) => here.flatMap((ours) => matchOf(theirs, ours, here) ?? []))
    .map((match) => ({ match, closeness: closeness(match) }))
    .sort((a, b) => b.closeness - a.closeness);
  const matches: Match[] = [];
  for (const { match } of candidates) {
    if (!matches.some(({ theirs, ours }) => theirs === match.theirs || ours === match.ours))
      matches.push(match);
  }
  return inFile.map(
    (theirs) => matches.find((match) => match.theirs === theirs) ?? newcomerStep(theirs, here),
  );
}
