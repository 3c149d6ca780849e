import type { SeatCommand } from '../../../sim/game.ts';
import type { Command } from '../protocol.ts';
import { build, mendBuildings, produceMana } from './buildings.ts';
import { keepChronicle } from './chronicle.ts';
import { tendGarrisons } from './garrisons.ts';
import { letGo, moveHeroes, tendHeroes } from './heroes.ts';
import { moveHorde } from './horde.ts';
import { teach } from './lessons.ts';
import { ping } from './pings.ts';
import { flyShots } from './shots.ts';
import { keepWatch } from './sight.ts';
import type { Match } from './state.ts';
import { shootTowers } from './towers.ts';
import { releaseWaves, startWaveIfDue } from './waves.ts';
import { castSpecial, holdAttack, swingSwords } from './weapons.ts';

export function step(match: Match): void {
  const { state } = match;
  state.tick++;
  state.hitsReported = 0;
  produceMana(match);
  startWaveIfDue(match);
  releaseWaves(match);
  match.lap?.('waves');
  swingSwords(match);
  moveHeroes(match);
  match.lap?.('heroes');
  shootTowers(match);
  flyShots(match);
  match.lap?.('towers');
  tendGarrisons(match);
  moveHorde(match);
  match.lap?.('horde');
  tendHeroes(match);
  mendBuildings(match);
  match.lap?.('mending');
  keepWatch(match);
  match.lap?.('sight');
  teach(match);
  keepChronicle(match);
  match.lap?.('report');
}

export function apply(match: Match, seat: number, command: Command | SeatCommand): void {
  const hero = match.state.heroes[seat];
  if (!hero || match.state.phase !== 'playing') return;
  switch (command.type) {
    case 'steer':
      hero.stick = { x: command.x, y: command.y };
      return;
    case 'attack':
      return holdAttack(hero, command.held, command.aim);
    case 'special':
      return castSpecial(match, hero, command.aim);
    case 'build':
      return build(match, hero, command.site, command.building);
    case 'ping':
      return ping(match, hero, command.kind, command.site);
    case 'join':
      return letGo(hero, command.bot === null ? 'person' : 'bot');
    case 'leave':
      return letGo(hero, 'nobody');
  }
}
