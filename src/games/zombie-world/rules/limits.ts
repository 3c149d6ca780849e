/** The tuned figures that the rules can run with. */
import { checkFigures, longestLifeSeconds, type FigureLimit } from '../../../sim/figures.ts';
import { FIELD } from '../content/field.ts';
import { TICKS_PER_SECOND, WEAPON_IDS, type Tables } from '../content/tables.ts';
import { isAutomatic } from '../content/weapons.ts';

const FASTEST = 1e4;

const LIMITS: readonly FigureLimit[] = [
  { keys: ['jams.*', 'surgeShare', 'robbedShare', 'hungryRate'], least: 0, most: 1 },
  { keys: ['perHour.*', 'magazineTimes', 'hordeTimes'], least: 0, most: 100 },
  { keys: ['findHours', 'survivorHours', 'staggerDamage', 'firstRate', 'lastRate'], least: 0.01, most: 1e4 },
  { keys: ['lullHaste', 'tether.reachPixels'], least: 1, most: 1e4 },
  { keys: ['shotSpeed'], least: 100, most: FASTEST },
  {
    keys: ['hours', 'daytime.choices', 'surges', 'mostHits', 'hold.hits', 'skewers.*.hits', 'scatter.rounds'],
    least: 1,
    most: 24,
    whole: true,
  },
  { keys: ['mostPacks', 'day'], least: 1, most: 500, whole: true },
  { keys: ['pairs', 'bounces'], least: 0, most: 20, whole: true },
  {
    keys: ['startingFood', 'startingRounds', 'mostRounds', 'broughtRounds', 'eats'],
    least: 0,
    most: 1e6,
    whole: true,
  },
  { keys: ['startingPacks', 'foundPacks', 'packs', 'magUps', 'tray.*'], least: 0, most: 500, whole: true },
  { keys: ['hp', 'wallHp', 'rebuiltHp', 'towerHp', 'nearestPixels', 'farthestPixels'], least: 1, most: 1e6 },
  { keys: ['speed', 'slowest', 'flightSeconds', 'fireRate', 'fleeHaste'], least: 0.01, most: FASTEST },
  { keys: ['share', 'slow', 'keptShare'], least: 0, most: 1 },
  { keys: ['radius'], least: 1, most: 270 },
  { keys: ['pack', 'magazine', 'comboStep', 'everyHits'], least: 1, most: 500, whole: true },
  { keys: ['startingAmmo'], least: 0, most: 1e6, whole: true },
  {
    keys: [
      ...[
        'baseCount',
        'countPerDay',
        'count',
        'mostAlive',
        'goldenLeast',
        'supplies',
        'bossLeast',
        'bossMost',
      ],
      ...['hits', 'extraHits', 'jumps', 'rounds', 'largestMagazine', 'mines', 'mostLying', 'choices'],
    ],
    least: 0,
    most: 200,
    whole: true,
  },
];

/** A belt gun and the sentry fire by themselves, and each shot stays until it has crossed the field. */
function speedLimits({ weapons, upgrades }: Tables): FigureLimit[] {
  const speed = (key: string, { gapSeconds }: { gapSeconds: number }): FigureLimit => ({
    keys: [key],
    least: FIELD.bottom / longestLifeSeconds(Math.min(TICKS_PER_SECOND, 1 / gapSeconds)),
    most: FASTEST,
  });
  const belts = WEAPON_IDS.filter(isAutomatic).map((id) => speed(`${id}.speed`, weapons[id]));
  return [...belts, speed('sentry.speed', upgrades.sentry)];
}

export function checkTables(tables: Tables): void {
  checkFigures(tables, LIMITS);
  checkFigures(tables, speedLimits(tables));
}
