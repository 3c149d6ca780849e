/** The tuned figures that the rules can run with: those that size an array, end a loop, divide, or pile things up. */
import { checkFigures, LARGEST_FIGURE, longestLifeSeconds, type FigureLimit } from '../../../sim/figures.ts';
import { HAZARD_IDS, TOUR_WAVE_IDS, type Tables } from '../content/tables.ts';
import { tourWaves } from '../content/tour.ts';
import { TICK_SECONDS, ticks } from './state.ts';

export const MOST_CARDS = 6;

const LIMITS: readonly FigureLimit[] = [
  { keys: ['arena.radiusMetres'], least: 8, most: 200 },
  { keys: ['arena.mostEnemies'], least: 1, most: 50_000, whole: true },
  { keys: ['arena.gateAbreast', 'hazards.*.count'], least: 1, most: 50, whole: true },
  { keys: ['arena.rankMetres'], least: 0.1, most: 10 },
  { keys: ['arena.ringMetres'], least: 0.001, most: LARGEST_FIGURE },
  { keys: ['offers.size'], least: 1, most: MOST_CARDS, whole: true },
  {
    keys: ['experience.first', 'cards.max-hp.base', 'heroes.*.stats.max-hp'],
    least: 1,
    most: LARGEST_FIGURE,
  },
  { keys: ['horde.slideFactor'], least: 0, most: 0.99 },
  { keys: ['spacingMetres', 'breathSeconds'], least: 0.1, most: LARGEST_FIGURE },
  {
    keys: ['cards.attack-speed.base', 'veterans.hpFactor', 'enemies.*.hp'],
    least: 0.01,
    most: LARGEST_FIGURE,
  },
  { keys: ['leaps', 'volleys.count', 'phases.*.rocks'], least: 0, most: 50 },
  { keys: ['aftershock.count', 'phases.*.faultLines'], least: 0, most: 20 },
  { keys: ['veterans.sizeFactor'], least: 0.1, most: 3 },
  { keys: ['enemies.*.radiusMetres'], least: 0.05, most: 2.5 },
  {
    keys: ['pillars.*.count', 'braziers.*.count', 'spill.count', 'market.heirlooms'],
    least: 0,
    most: 30,
    whole: true,
  },
  { keys: ['encircle.count', 'fan.count', 'arrows.count', 'market.stock'], least: 0, most: 30, whole: true },
  { keys: ['bridges.count', 'chains.count', 'gift.pieces'], least: 1, most: 30, whole: true },
  { keys: ['add.levels', 'add.picks', 'add.ranks'], least: 0, most: 10, whole: true },
  { keys: ['add.slots', 'add.cards'], least: -5, most: 5, whole: true },
  { keys: ['scale.enemyHp', 'marked.hpFactor', 'crowd.boredBelow'], least: 0.01, most: 100 },
  { keys: ['scale.*', 'tour.swellByWave.*'], least: 0, most: 100 },
  { keys: ['smouldering.lastsSeconds', 'spill.lastsSeconds', 'wheels.lastsSeconds'], least: 0, most: 60 },
  { keys: ['arrows.warnSeconds', 'horde.lobSeconds'], least: 0, most: 60 },
];

/** Warnings and embers come on a beat, whatever the hero does, and stay until their time is up. */
function lifeLimits({ hazards, dangers, boredom }: Tables): FigureLimit[] {
  const life = (
    key: string,
    { count, everySeconds }: { count: number; everySeconds: number },
  ): FigureLimit => ({
    keys: [key],
    least: 0,
    most: longestLifeSeconds(count / (ticks(everySeconds) * TICK_SECONDS)),
  });
  return [
    ...HAZARD_IDS.map((id) => life(`hazards.${id}.warnSeconds`, hazards[id])),
    life('traps.emberSeconds', hazards.geysers),
    life('volleys.warnSeconds', dangers.volleys),
    life('boredom.warnSeconds', { ...boredom, count: 1 }),
  ];
}

export function checkTables(tables: Tables): void {
  checkFigures(tables, LIMITS);
  checkFigures(tables, lifeLimits(tables));
  // A wave keeps its places, since each gate needs some to choose from.
  for (const id of TOUR_WAVE_IDS) {
    const fixed = (key: 'from' | 'to'): FigureLimit => ({
      keys: [key],
      least: tourWaves[id][key],
      most: tourWaves[id][key],
    });
    checkFigures(tables.tourWaves[id], [fixed('from'), fixed('to')], ['tourWaves', id]);
  }
}
