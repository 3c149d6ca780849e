/** Short fights, played by the rules, in which the first side does everything that a fighter can. */
import { blankActing, type Acting } from '../../../src/games/gladiator/screen/figures/acting.ts';
import { Ring } from './ring.ts';

interface Scene {
  /** The second side's fighter. */
  foe?: string;
  gap?: number;
  play(ring: Ring): void;
}

/** Stands the two at `share` of the way from the closest that they come to the range of this side's move. */
function within(ring: Ring, side: number, button: string, share = 0.8) {
  const { closestMetres } = ring.world.tables.body;
  return ring.place(closestMetres + (ring.kit(side).buttons[button].rangeMetres - closestMetres) * share);
}

function blow(ring: Ring, side: number, button: string, share?: number) {
  within(ring, side, button, share).pass(2).strike(side, button);
  ring.untilFree(side);
}

function suffer(ring: Ring, button: string) {
  blow(ring, 1, button);
  ring.untilFree(0);
}

function answer(ring: Ring, attacker: number, button: string, respond: () => void) {
  within(ring, attacker, button).pass(2).press(attacker, button);
  ring.pass(ring.kit(attacker).buttons[button].windUpTicks - 4);
  respond();
  ring.pass(8).untilFree(0, 1);
}

function finish(ring: Ring, loser: number) {
  ring.fighter(loser).hp = 0.1;
  within(ring, 1 - loser, 'light').strike(1 - loser);
  ring.pass(140);
}

export const SCENES: Record<string, Scene> = {
  light: { play: (ring) => blow(ring, 0, 'light') },
  heavy: { play: (ring) => blow(ring, 0, 'heavy') },
  own: { play: (ring) => blow(ring, 0, 'own') },
  bounce: { foe: 'murmillo', play: (ring) => blow(ring.guard(1), 0, 'light') },
  close: { play: (ring) => blow(ring, 0, 'light', 0) },
  parried: { foe: 'lady-knight', play: (ring) => answer(ring, 0, 'light', () => ring.guard(1)) },
  walk: { gap: 3, play: (ring) => void ring.steer(0, 1).pass(36).steer(0, -1).pass(36).steer(0, 0) },
  circle: {
    gap: 2.4,
    play: (ring) => void ring.steer(0, 0, 1).pass(36).steer(0, 0, -1).pass(36).steer(0, 0),
  },
  dodge: {
    gap: 1.6,
    play(ring) {
      ring.press(0, 'dodge').pass(2).untilFree(0);
      ring.steer(0, 0, 1).press(0, 'dodge').pass(2).steer(0, 0).untilFree(0);
    },
  },
  guard: { play: (ring) => suffer(ring.guard(0), 'light') },
  'late-guard': { play: (ring) => answer(ring, 1, 'light', () => ring.guard(0)) },
  breach: { play: (ring) => suffer(ring.guard(0), 'heavy') },
  flinch: { play: (ring) => suffer(ring, 'light') },
  stagger: { play: (ring) => suffer(ring, 'heavy') },
  stunned: { foe: 'murmillo', play: (ring) => suffer(ring, 'own') },
  netted: { foe: 'retiarius', play: (ring) => suffer(ring, 'own') },
  blinded: { foe: 'tomb-raider', play: (ring) => suffer(ring, 'own') },
  fall: { play: (ring) => finish(ring, 0) },
  triumph: { play: (ring) => finish(ring, 1) },
  'yield-and-salute': {
    gap: 3,
    play(ring) {
      ring.fighter(0).hp = 1;
      ring.state.clockTicks = 2;
      ring.pass(4).untilPhase('fight');
    },
  },
};

const GUARDS = ['guard', 'guard-hit', 'parry'];

class FilmedRing extends Ring {
  frames?: Acting[][];

  override pass(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) {
      super.pass(1);
      const { fighters } = this.view;
      this.frames?.push(
        fighters.map(({ x, z, heading, forward, right, action }, side) => ({
          ...blankActing(),
          ...{ x, z, heading, forward, right, gap: this.gap },
          ...{ action: action.id, phase: action.phase, done: action.tick, ticks: action.ticks },
          range: (this.kit(side).moves[action.id]?.reachMetres ?? 0) + this.world.tables.body.radiusMetres,
          blocked: GUARDS.includes(fighters[1 - side].action.id),
        })),
      );
    }
    return this;
  }
}

/** Who fights, and what both are doing on each tick. */
export function filmOf(fighter: string, scene: string) {
  const { foe = 'dimachaerus', gap, play } = SCENES[scene];
  const ring = new FilmedRing({ mode: 'duel', fighters: [fighter, foe], gap });
  ring.frames = [];
  play(ring);
  ring.pass(8);
  return { fighters: [fighter, foe], frames: ring.frames };
}
