import { playHeadless, startBots } from '../../src/engine/headless.ts';
import { drive } from '../../src/engine/drivers.ts';
import { Run } from '../../src/engine/run.ts';
import { percentile } from '../../src/sim/maths.ts';
import { DAY, live, median, PAIRS, target } from './ascii-never-die/lives.ts';
import { rebootTargets } from './ascii-never-die/reboot.ts';
import { daemonTargets } from './ascii-never-die/daemons.ts';
import { draftTargets } from './ascii-never-die/draft.ts';
import { twistTargets } from './ascii-never-die/twists.ts';
import { percent, seeds, type Target } from './target.ts';

const SPEED_SAMPLES = 9;

function secondsToLevel(game, seed, level) {
  const run = playHeadless(game, { bot: 'idle', seed, seconds: 0 });
  while (run.summary().marks.level < level) run.step();
  return run.seconds;
}

/** The most levels between one new skill, region or system and the next. */
function longestLull({ skills, regions, systems }) {
  const common = Object.values(skills).filter(({ owner }) => owner === null);
  const news = [...common, ...Object.values(regions)].map(({ level }) => level);
  const levels = [...news, ...Object.values(systems), 100].sort((a, b) => a - b);
  return Math.max(...levels.slice(1).map((level, index) => level - levels[index]));
}

/** Game seconds for each second of CPU time, over a day played as catch-up plays it. */
function catchUpSpeed(game, level) {
  const { run, drivers } = startBots(game, { bot: 'idle', seed: 1, seconds: 0 });
  while (run.summary().marks.level < level) drive(run, drivers, run.tick + 600);
  const keyframe = run.keyframe();
  const speeds = seeds(SPEED_SAMPLES).map(() => {
    const away = Run.from(game, keyframe);
    const startedAt = process.cpuUsage();
    for (let tick = 0; tick < DAY; tick++) away.step();
    const { user, system } = process.cpuUsage(startedAt);
    return DAY / ((user + system) / 1e6);
  });
  const speed = percentile(speeds);
  const measured = `${(Math.round(speed / 1e4) * 1e4).toLocaleString('en')}×`;
  return target(`catch-up from level ${level}`, '≥ 100,000× real time', measured, speed >= 100_000);
}

const mean = (runs, figure) => runs.reduce((sum, run) => sum + run[figure], 0) / runs.length;
const range = (values) => `${Math.min(...values).toFixed(1)}–${Math.max(...values).toFixed(1)}`;

function openingTargets(game): Target[] {
  const slowestTo = (level) => Math.max(...PAIRS.map((seed) => secondsToLevel(game, seed, level)));
  const [second, fifth, lull] = [slowestTo(2), slowestTo(5), longestLull(game.tables)];
  const races = PAIRS.map((seed) =>
    playHeadless(game, { bot: 'expert', seed, setup: { mode: 'time-attack' }, seconds: DAY }),
  );
  const minutes = percentile(races.map((run) => run.seconds / run.pace.rate / 60));
  const allEnd = races.every((run) => run.outcome === 'won');
  return [
    target('slowest pair to level 2', '≤ 60 s', `${second} s`, second <= 60),
    target('slowest pair to level 5', '≤ 600 s', `${fifth} s`, fifth <= 600),
    target('most levels with nothing new', '≤ 5', lull, lull <= 5),
    target(
      'time attack, median',
      '8–12 min',
      `${minutes.toFixed(1)} min`,
      allEnd && minutes >= 8 && minutes <= 12,
    ),
  ];
}

export function measure(game): Target[] {
  const [idle, expert, cautious, reckless] = ['idle', 'expert', 'cautious', 'reckless'].map((bot) =>
    PAIRS.map((seed) => live(game, bot, seed)),
  );
  const finished = new Set(
    idle.filter((run) => run.won && run.level === 100).map((run) => `${run.race} ${run.class}`),
  ).size;
  const days = idle.map((run) => run.days);
  const spread = percentile(days, 0.95) / percentile(days, 0.05);
  const deaths = median(idle, 'deaths');
  const saved = 1 - median(expert, 'days') / median(idle, 'days');
  const deathless = cautious.filter((run) => run.won && run.deaths === 0).length / PAIRS.length;
  const slower = median(cautious, 'days') / median(idle, 'days');
  const deadlier = mean(reckless, 'deaths') / mean(idle, 'deaths');
  const spentLate = median(expert, 'spentLate');
  const maxed = [...idle, ...expert].filter(({ gear }) => gear.every(({ plus }) => plus === 10)).length;
  const daysOf = (runs) => `${median(runs, 'days').toFixed(1)} days`;
  return [
    ...openingTargets(game),
    target('idle: pairs that reach level 100 and the ending', '100', finished, finished === 100),
    target(
      'idle: days to the ending',
      '5–14',
      `${range(days)}, median ${daysOf(idle)}`,
      days.every((day) => day >= 5 && day <= 14),
    ),
    target('idle: 95th percentile over 5th', '≤ 1.5', spread.toFixed(2), spread <= 1.5),
    target('idle: median deaths', '2–15', deaths, deaths >= 2 && deaths <= 15),
    target(
      'expert: time saved on idle',
      '≥ 25%',
      `${percent(saved)} (${daysOf(expert)})`,
      saved >= 0.25 && expert.every((run) => run.won),
    ),
    target('cautious: deathless endings', '≥ 33.3%', percent(deathless), deathless >= 1 / 3),
    target('cautious: time against idle', '> 1×', `${slower.toFixed(2)}× (${daysOf(cautious)})`, slower > 1),
    target(
      'reckless: deaths against idle',
      '≥ 3×',
      `${deadlier.toFixed(1)}× (${daysOf(reckless)})`,
      deadlier >= 3,
    ),
    target("expert: share of the last act's gold spent", '≥ 50%', percent(spentLate), spentLate >= 0.5),
    target('heroes who end with nothing left to enhance', '0', maxed, maxed === 0),
    ...rebootTargets(game, idle, expert),
    ...daemonTargets(game),
    ...draftTargets(game),
    ...twistTargets(game),
    catchUpSpeed(game, 1),
    catchUpSpeed(game, 90),
  ];
}
