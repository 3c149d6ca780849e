/** What the HUD shows of a view. Each reading wakes its part only when the figure on the screen changes. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { steady } from '../../../../kit/steady.ts';
import { byId } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import { SITE_IDS } from '../../content/map.ts';
import type { View } from '../../protocol-view.ts';

export class Readings {
  readonly view;
  /** In CSS pixels, set with each frame: where the prompt goes, and each hero's name. */
  readonly pins = signal<{ offer: Point | null; heroes: (Point | null)[] }>({ offer: null, heroes: [] });
  readonly offerPin = steady(() => this.pins.value.offer);
  readonly namePins = steady(() => this.pins.value.heroes);
  readonly flash = signal({ colour: '', opacity: 0 });

  readonly clock = this.of(({ wave, nextWaveIn }) => ({ wave, nextWaveIn }));
  readonly resonance = this.of(({ wave, resonance, enemyPortals }) => ({ wave, resonance, enemyPortals }));
  readonly purse = this.of(({ mana, manaPerSecond, specialMana }) => ({ mana, manaPerSecond, specialMana }));
  readonly core = this.of(({ sites }) => sites.core);
  readonly own = this.of(({ heroes, seat }) => ({
    hp: heroes[seat]?.hp ?? 0,
    returnsIn: heroes[seat]?.returnsIn ?? 0,
  }));
  readonly players = this.of(({ heroes }) => heroes.map(({ player }) => player));
  readonly party = this.of(({ heroes }) =>
    heroes.map(({ y, hp }) => ({ y: Math.round(y), fallen: hp <= 0 })),
  );
  readonly network = this.of(({ sites, portals, pings }) => ({
    // Without their health, which changes with every blow and is not on the map.
    sites: byId(SITE_IDS, (id) => ({ building: sites[id].building, alarm: sites[id].alarm })),
    portals,
    pings,
  }));
  readonly sighted = this.of(({ sighted }) => sighted);
  readonly offer = this.of(({ offer }) => offer);
  readonly lesson = this.of(({ lesson }) => lesson?.id);
  readonly phase = this.of(({ phase }) => phase);

  constructor(first: View) {
    this.view = signal(first);
  }

  private of<Value>(read: (view: View) => Value): ReadonlySignal<Value> {
    return steady(() => read(this.view.value));
  }
}
