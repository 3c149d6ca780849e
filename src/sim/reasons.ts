/**
 * Why input is refused, as a code and its values: plain data, which crosses threads and has no language.
 * Each code's words are in the `refusals` catalogue. A figure that a person may have to type is text, as JSON writes it.
 */

/** What was being read. */
export type Subject =
  | 'backup'
  | 'backupRecord'
  | 'backupRun'
  | 'challenge'
  | 'file'
  | 'hero'
  | 'keyframe'
  | 'link'
  | 'match'
  | 'record'
  | 'replay'
  | 'save'
  | 'saveFile'
  | 'setup'
  | 'setupFlag'
  | 'state'
  | 'tuning';

/** `path` is the keys that lead to a value, with dots between them. It is empty for the whole subject. */
export interface Place {
  subject: Subject;
  path: string;
}

export type ValueType = 'whole' | 'finite' | 'number' | 'text' | 'boolean' | 'object' | 'list' | 'other';

/** The faults of one value, which come with its `Place`. */
export interface ValueFaults {
  missing: object;
  givenTwice: object;
  unknownKey: object;
  unknownKeyAmong: { known: string };
  wrongType: { expected: ValueType; found: string };
  notExactly: { expected: string; found: string };
  notOneOf: { choices: string; found: string };
  outOfBound: { bound: 'least' | 'most' | 'above'; limit: string; found: string };
  shutsTheWay: { bound: 'least' | 'most'; limit: string; found: string };
  outOfRange: { whole: boolean; least: string; most: string; found: string };
  wrongLength: { bound: 'least' | 'most' | 'exactly'; limit: string; found: string };
  notShortList: { most: number; found: string };
  nearZero: { least: string; found: string };
  notTunable: { expected: string; found: string };
}

/** The faults of a whole `Subject`, which come with it. */
export interface SubjectFaults {
  empty: object;
  cutShort: object;
  damaged: object;
  notOurs: object;
  otherKind: { kind: string };
  noFormat: object;
  newerFormat: { format: number; known: number };
  otherRules: { version: number; known: number };
  tooLarge: { megabytes: number };
  tooLargeToWrite: { megabytes: number };
  tooLong: { characters: number };
  tooDeep: { levels: number };
  noRoomForRuns: object;
  badJson: { fault: string; line: number; atEnd: boolean; near: string };
  notOneObject: object;
  notFinite: { found: string };
}

export interface OtherFaults {
  dataCutShort: object;
  unpacksTooLarge: { megabytes: number };
  tooMuchOutsideLists: { megabytes: number };
  tooManyValues: { millions: number };
  tooManyRows: { most: number };
  tooManyCopies: { most: number };
  unknownList: { list: string };
  isReplay: object;
  noChallenge: object;
  badPacket: object;

  unknownGame: { game: string; known: string };
  unknownBot: { bot: string; game: string; known: string };
  unknownMode: { mode: string; known: string };
  unknownSlot: { slot: string };
  badSeed: { seed: string };
  badFrom: { from: string };
  onePlayerOnly: { game: string };
  noMatch: object;
  no3d: object;
  tuningBreaksRules: { error: string };

  emptySlot: object;
  openElsewhere: object;
  newerStore: object;
  noKeyframe: object;
  badKeyframe: object;
  tooManyEnemies: object;
  /** `error` is the browser's or the rules' own message, which only a developer can use. */
  readFailed: { error: string };

  replayOfOtherRules: { version: number; known: number };
  replayCorrected: { version: number };
  replayBroken: object;
  strayCommand: { place: number };
  falseClaim: { field: 'outcome' | 'score' | 'tick' | 'hash'; claimed: string; played: string };
  badCommands: object;
}

/** One of the codes, with its values. */
export type Coded<Faults> = { [Code in keyof Faults]: { code: Code } & Faults[Code] }[keyof Faults];

export type Reason =
  (Coded<ValueFaults> & Place) | (Coded<SubjectFaults> & { subject: Subject }) | Coded<OtherFaults>;
