/** Siege's targets, numbered by the question that each answers: see the game's page. */
import { playCareer } from '../../../src/engine/career.ts';
import { playHeadless } from '../../../src/engine/headless.ts';
import { dailyRun } from '../../../src/sim/daily.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, seeds, type Target } from '../target.ts';
import { play, total } from './runs.ts';

const SEEDS = 100;
const TRICK_SEEDS = 30;
const CAREER_RUNS = 20;
const FIRST_DAILY = 20_818;
const DAILIES = 14;

const isWon = ({ outcome }) => outcome === 'won';
const shareOf = (items, fits) => items.filter(fits).length / items.length;
const winRate = (runs) => shareOf(runs, isWon);
const share = (name, value, least, most) => between(name, value, least, most, percent);
const whole = (value) => String(Math.round(value));
const commonestShare = (items) =>
  Math.max(0, ...items.map((item) => shareOf(items, (other) => other === item)));

function lazyPlay(game, expert, novice, even): Target[] {
  const trails = (bot, runs) =>
    share(`1 ${bot} wins 20 points less`, winRate(runs), 0, winRate(expert) - 0.2);
  const fails = (bot, runs) => share(`1 ${bot} wins`, winRate(runs), 0, 0.1);
  return [
    fails('novice', novice),
    ...['idle', 'no-aim', 'pistol-only'].map((bot) => fails(bot, play(game, bot, 'siege', TRICK_SEEDS))),
    ...['all-repair', 'all-scavenge', 'all-search'].map((bot) =>
      trails(bot, play(game, bot, 'siege', SEEDS)),
    ),
    trails('even-split', even),
    trails('always-call', play(game, 'always-call', 'siege', TRICK_SEEDS)),
    share(
      '1 the crew’s share of the expert’s kills',
      total(expert, (run) => run.crewKills) / total(expert, (run) => run.kills),
      0.05,
      0.3,
    ),
  ];
}

function choices({ tables }, expert, random, others): Target[] {
  const wins = [...expert, ...random, ...others].filter(isWon);
  const options = {
    parts: [Object.keys(tables.parts), (run) => run.parts],
    survivors: [Object.keys(tables.survivors), (run) => run.survivors],
    'first guns': [Object.keys(tables.weapons).slice(1), (run) => [run.gun]],
    fields: [Object.keys(tables.fields), (run) => [run.field]],
  };
  const kills = (weapon) =>
    total(expert, (run) => run.killsByWeapon[weapon]) / total(expert, (run) => run.kills);
  const guns = Object.keys(tables.weapons);
  return [
    share('2 random-picks wins 20 points less', winRate(random), 0, winRate(expert) - 0.2),
    ...Object.entries(options).map(([kind, [ids, usedBy]]) => {
      const counts = ids.map((id) => wins.filter((run) => usedBy(run).includes(id)).length);
      const [least, most] = [Math.min(...counts), Math.max(...counts)];
      return {
        name: `2 ${kind}, wins that each is in`,
        wanted: 'some, and under 80%',
        measured: `${least} (${ids[counts.indexOf(least)]}) to ${most} (${ids[counts.indexOf(most)]}) of ${wins.length}`,
        holds: least > 0 && most < wins.length * 0.8,
      };
    }),
    {
      name: '2 expert, kills by each gun',
      wanted: '3% to 40%',
      measured: guns.map((weapon) => `${weapon} ${percent(kills(weapon))}`).join(', '),
      holds: guns.every((weapon) => kills(weapon) >= 0.03 && kills(weapon) <= 0.4),
    },
  ];
}

function variety(expert): Target[] {
  const wins = expert.filter(isWon);
  const plans = expert.flatMap((run) => run.plans);
  const orders = new Set(wins.map(({ conditions }) => conditions.join()));
  return [
    share('3 wins with their own order of conditions', orders.size / wins.length, 0.95, 1),
    between('3 conditions met', new Set(expert.flatMap(({ conditions }) => conditions)).size, 10, 10),
    share('3 expert’s days at its favourite place', commonestShare(plans.map(({ place }) => place)), 0, 0.3),
    share(
      '3 expert’s days with its favourite hours',
      commonestShare(plans.map(({ hours }) => JSON.stringify(hours))),
      0,
      0.3,
    ),
  ];
}

function tension(expert): Target[] {
  const losses = expert.filter((run) => !isWon(run));
  const nights = losses.map(({ night }) => night);
  const spread = [...new Set(nights)]
    .sort()
    .map((night) => `${night}: ${nights.filter((one) => one === night).length}`);
  const ofNights = (stat) =>
    total(expert, (run) => run[stat]) / total(expert, (run) => run.counts.nightsHeld);
  return [
    share(
      '4 fighting with at most two zombies',
      total(expert, (run) => run.quietShare) / expert.length,
      0,
      0.3,
    ),
    between(
      '4 the wall is first struck, s, 90th percentile',
      percentile(
        expert.map((run) => run.firstBlowSeconds ?? run.seconds),
        0.9,
      ),
      0,
      120,
      whole,
    ),
    share('4 nights that force a reload under attack', ofNights('pressedNights'), 0.9, 1),
    share('4 nights that leave a gun with less than a pack', ofNights('leanNights'), 0.5, 1),
    share(
      '4 wins with a breach',
      shareOf(expert.filter(isWon), ({ breaches }) => breaches > 0),
      0.5,
      1,
    ),
    {
      name: '4 losses by night',
      wanted: 'none over half',
      measured: spread.join(', '),
      holds: commonestShare(nights) <= 0.5,
    },
  ];
}

function rewards(game, losses): Target[] {
  const career = (bot) =>
    [...playCareer(game, { bot, seed: 1, runs: CAREER_RUNS })].map(({ unlocked }) => unlocked);
  // Classic's later starts are left out: no Siege moves them.
  const feats = Object.keys(game.career.feats).filter((id) => !id.startsWith('mode:'));
  const opened = career('expert').flat();
  return [
    share(
      '5 losses that give advice',
      shareOf(losses, ({ marks }) => marks.advice),
      1,
      1,
    ),
    between('5 kinds of advice given', new Set(losses.map(({ marks }) => marks.advice)).size, 4, 7),
    between(
      '5 novice’s first 20 runs that unlock',
      career('novice').filter((ids) => ids.length > 0).length,
      10,
      CAREER_RUNS,
    ),
    between(
      '5 still locked after expert’s 20',
      feats.filter((id) => !opened.includes(id)).length,
      1,
      feats.length,
    ),
  ];
}

function daily(game): Target {
  const lengths = seeds(DAILIES).map(
    (day) =>
      playHeadless(game, { bot: 'expert', ...dailyRun(game.id, game.career, FIRST_DAILY + day) }).seconds,
  );
  return between('the daily, expert’s median in s', percentile(lengths), 180, 900, whole);
}

export function siegeTargets(game): Target[] {
  const [expert, novice] = ['expert', 'novice'].map((bot) => play(game, bot, 'siege', SEEDS));
  const [random, even] = ['random-picks', 'even-split'].map((bot) => play(game, bot, 'siege', TRICK_SEEDS));
  const losses = [...expert, ...novice, ...random, ...even].filter((run) => !isWon(run));
  return [
    share('expert wins', winRate(expert), 0.5, 0.75),
    between('expert, median length in s', percentile(expert.map(({ seconds }) => seconds)), 480, 750, whole),
    share(
      'novice holds the first night',
      shareOf(novice, ({ night }) => night > 1),
      0.9,
      1,
    ),
    ...lazyPlay(game, expert, novice, even),
    ...choices(game, expert, random, even),
    ...variety(expert),
    ...tension(expert),
    ...rewards(game, losses),
    daily(game),
  ];
}
