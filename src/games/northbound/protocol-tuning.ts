/** What a tuning may not do: the figures that size an array, end a loop, divide, or break the map. */
import {
  checkFigures,
  LARGEST_FIGURE,
  longestLifeSeconds,
  refuseTuning,
  type FigureLimit,
} from '../../sim/figures.ts';
import { PORTAL_IDS } from './content/map.ts';
import { ENEMY_IDS, GARRISON_IDS, TICKS_PER_SECOND, ZONE_IDS, type Tables } from './content/tables.ts';

const SHARES = [
  'staggerResistance',
  'ward',
  'portalShield',
  'variety',
  'hero.fightingPace',
  'leashWard',
  'budgetShare',
  'raidShare',
  'sealShare',
  'leastShare',
];

const LIMITS: FigureLimit[] = [
  { keys: ['raising.hpShare'], least: 0.01, most: 1 },
  { keys: SHARES, least: 0, most: 1 },
  { keys: ['radiusMetres'], least: 0.05, most: 4 },
  { keys: ['arcDegrees'], least: 0, most: 360 },
  {
    keys: [
      'cost',
      'hpFactor',
      'guardFactor',
      'garrisonFactor',
      'garrisonFactors.*',
      'hero.paceFactor',
      'towerFactor',
      'buildingFactor',
    ],
    least: 0.01,
    most: 1000,
  },
  {
    keys: ['metresPerSecond', 'arrowMetresPerSecond', 'boltMetresPerSecond', 'dartMetresPerSecond'],
    least: 0.1,
    most: 200,
  },
  { keys: ['everySeconds'], least: 0.05, most: 1e6 },
  { keys: ['fromWave'], least: 1, most: 1000, whole: true },
  { keys: ['horde.most'], least: 1, most: 5000, whole: true },
  { keys: ['broodCount', 'blasts', 'arcTargets', 'atStart'], least: 0, most: 8, whole: true },
  { keys: ['pierces', 'arcEvery'], least: 1, most: 100, whole: true },
  { keys: ['choices'], least: 1, most: 4, whole: true },
  { keys: ['snare.lastSeconds', 'bulwark.lastSeconds', 'fuseSeconds', 'echoSeconds'], least: 0.05, most: 60 },
  { keys: ['warningFactor', 'latestSeconds', 'earliestSeconds', 'warningSeconds'], least: 0, most: 1000 },
  { keys: ['bow.reachMetres', 'bow.seekMetres'], least: 0, most: 100 },
];
const PERKS: FigureLimit[] = [{ keys: ['*'], least: -1, most: 1000 }];
const HP: FigureLimit[] = [{ keys: ['hp'], least: 1, most: LARGEST_FIGURE }];
const BAND: FigureLimit[] = [{ keys: ENEMY_IDS, least: 0, most: 50, whole: true }];

function checkRising(path: (id: string) => string, figures: readonly (readonly [string, number])[]): void {
  let before = -1;
  for (const [id, figure] of figures) {
    if (figure <= before)
      refuseTuning(path(id), {
        code: 'outOfBound',
        bound: 'above',
        limit: String(before),
        found: String(figure),
      });
    before = figure;
  }
}

function checkMap({ map, sites, zones }: Tables): void {
  const size: FigureLimit[] = [
    { keys: ['widthMetres'], least: 10, most: 100 },
    { keys: ['lengthMetres'], least: 50, most: 2000 },
  ];
  checkFigures({ map }, size);
  const inside: FigureLimit[] = [
    { keys: ['eastMetres'], least: 0, most: map.widthMetres },
    { keys: ['northMetres', 'fromMetres'], least: 0, most: map.lengthMetres },
  ];
  checkFigures({ sites, zones }, inside);
  checkRising(
    (id) => `zones.${id}.fromMetres`,
    ZONE_IDS.map((id) => [id, zones[id].fromMetres]),
  );
  checkRising(
    (id) => `sites.${id}.northMetres`,
    PORTAL_IDS.map((id) => [id, sites[id].northMetres]),
  );
}

/** A bolt that misses flies on to the end of its reach, and the whole horde may be shooting. */
function boltLimits({ enemies, horde }: Tables): FigureLimit[] {
  return ENEMY_IDS.filter((id) => enemies[id].arcDegrees === 0).map((id) => {
    const gapSeconds = Math.max(1 / TICKS_PER_SECOND, enemies[id].windUpSeconds + enemies[id].restSeconds);
    const metres = Math.ceil(horde.boltMetresPerSecond * longestLifeSeconds(horde.most / gapSeconds));
    return { keys: [`enemies.${id}.reachMetres`], least: 0, most: Math.min(LARGEST_FIGURE, metres) };
  });
}

export function checkTables(tables: Tables): void {
  const { hero, enemies, buildings, garrisons, tutorial, finale } = tables;
  const { boons, heroes, everyHero, ...plain } = tables;
  checkFigures(plain, LIMITS);
  checkFigures({ boons, heroes, everyHero }, PERKS);
  checkFigures({ hero, enemies, buildings }, HP);
  checkFigures({ garrisons, tutorial, finale }, BAND);
  for (const id of GARRISON_IDS) {
    if (!PORTAL_IDS.some((portal) => portal === id)) continue;
    checkFigures(garrisons[id], [{ keys: ['portalHp'], least: 1, most: LARGEST_FIGURE }], ['garrisons', id]);
  }
  checkFigures({ enemies }, boltLimits(tables));
  checkMap(tables);
}
