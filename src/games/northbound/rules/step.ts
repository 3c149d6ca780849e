import type { SeatCommand } from '../../../sim/game.ts';
import type { Command } from '../protocol.ts';
import { holdAttack, swingWeapons } from './attacks.ts';
import { takeBoon } from './boons.ts';
import { build, mendBuildings } from './buildings.ts';
import { keepChronicle } from './chronicle.ts';
import { strikeFromLastPortal } from './finale.ts';
import { tendGarrisons } from './garrisons.ts';
import { letGo, moveHeroes, tendHeroes } from './heroes.ts';
import { moveHorde } from './horde.ts';
import { teach } from './lessons.ts';
import { produceMana } from './mana.ts';
import { ping } from './pings.ts';
import { tendRaids } from './raids.ts';
import { raiseFallen } from './raising.ts';
import { flyShots } from './shots.ts';
import { keepWatch } from './sight.ts';
import { castSpecial, echoSpecials } from './specials.ts';
import type { Match } from './state.ts';
import { shootTowers } from './towers.ts';
import { liftVeils } from './traits.ts';
import { releaseWaves, startWaveIfDue } from './waves.ts';

export function step(match: Match): void {
  const { state } = match;
  state.tick++;
  state.hitsReported = 0;
  produceMana(match);
  startWaveIfDue(match);
  releaseWaves(match);
  tendRaids(match);
  liftVeils(match);
  match.lap?.('waves');
  swingWeapons(match);
  echoSpecials(match);
  moveHeroes(match);
  match.lap?.('heroes');
  shootTowers(match);
  flyShots(match);
  match.lap?.('towers');
  tendGarrisons(match);
  strikeFromLastPortal(match);
  moveHorde(match);
  match.lap?.('horde');
  raiseFallen(match);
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
    case 'boon':
      return takeBoon(match, hero, command.boon);
    case 'ping':
      return ping(match, hero, command.kind, command.site);
    case 'join':
      return letGo(hero, command.bot === null ? 'person' : 'bot');
    case 'leave':
      return letGo(hero, 'nobody');
  }
}
