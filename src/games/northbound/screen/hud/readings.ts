/** What the HUD shows of a view. */
import { computed, signal } from '@preact/signals';
import { steady } from '../../../../kit/steady.ts';
import { ViewReadings } from '../../../../kit/view-readings.ts';
import { byId, itemAt } from '../../../../sim/ids.ts';
import { distance, type Point } from '../../../../sim/maths.ts';
import { SITE_IDS } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import { readField } from '../../protocol-field.ts';
import { kitOf } from '../../protocol-kit.ts';
import type { Layout } from '../../protocol-map.ts';
import type { HeroView, View } from '../../protocol-view.ts';
import { briefingOf } from './briefing.ts';
import { directionsToRaid } from './directions.ts';

/** An enemy this near folds the offer of boons. */
const PRESSED_METRES = 13;
/** A hero this near a portal is in the fight for it. */
const GATE_METRES = 30;

const ownOf = ({ heroes, seat }: View): HeroView => itemAt(heroes, seat);

export class Readings extends ViewReadings<View> {
  /** In CSS pixels, set with each frame: where the prompt goes, and each hero's name. */
  readonly pins = signal<{ offer: Point | null; heroes: (Point | null)[] }>({ offer: null, heroes: [] });
  readonly offerPin = steady(() => this.pins.value.offer);
  readonly namePins = steady(() => this.pins.value.heroes);
  readonly flash = signal({ colour: '', opacity: 0 });

  readonly clock = this.of(({ wave, nextWaveIn, lateIn }) => ({ wave, nextWaveIn, isLate: lateIn === 0 }));
  readonly resonance = this.of(({ wave, resonance, enemyPortals }) => ({ wave, resonance, enemyPortals }));
  readonly purse = this.of(({ mana, manaPerSecond }) => ({ mana, manaPerSecond }));
  readonly core = this.of(({ sites }) => sites.core);
  readonly own = this.of((view) => {
    const { hp, maxHp, returnsIn, raised } = ownOf(view);
    return { hp, maxHp, returnsIn, raised };
  });
  readonly outfit = this.of((view) => {
    const { kind, boons } = ownOf(view);
    return { kind, boons };
  });
  private readonly kit = computed(() => kitOf(this.tables, this.outfit.value));
  /** What the special costs now, and how much of that is to hand. */
  readonly special = this.of(({ mana, specialMana }) => {
    const { hero, perks } = this.kit.value;
    const hp = Math.round(hero.specialHp || (mana < specialMana ? perks.bloodShare * hero.hp : 0));
    return { mana: specialMana, hp, charge: hp > 0 || mana >= specialMana ? 1 : mana / specialMana };
  });
  readonly players = this.of(({ heroes }) =>
    heroes.map(({ player, raised }) => ({ player, isRaising: raised === null ? null : raised > 0 })),
  );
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
  readonly boonOffer = this.of(({ boonOffer }) => boonOffer);
  readonly isPressed = this.of((view) =>
    readField(view.entities).enemies.some((enemy) => distance(enemy, ownOf(view)) < PRESSED_METRES),
  );
  readonly briefing = this.of(briefingOf);

  readonly raids = this.of((view) =>
    view.raids.map(({ id, from, target, comesIn, warningSeconds, raiders }) => ({
      ...{ id, from, target, comesIn, warningSeconds, raiders },
      health: view.sites[target].health,
      // The last portal cannot fall before its last phase.
      canBury:
        comesIn > 0 &&
        !(from === 'p3' && view.finale?.endsAtHealth) &&
        distance(ownOf(view), this.layout.sites[from]) < GATE_METRES,
    })),
  );
  readonly raidPaths = this.of(({ raids }) =>
    raids.map(({ id, from, target, comesIn }) => ({ id, from, target, comesIn })),
  );
  readonly toRaid = this.of((view) => directionsToRaid(view, this.tables, this.layout));
  readonly finale = this.of((view) => {
    const { finale, portals, sites } = view;
    const isNear = distance(ownOf(view), this.layout.sites.p3) < GATE_METRES;
    if (!finale || !isNear || portals.p3.state !== 'enemy') return null;
    return {
      phase: finale.phase,
      seal: finale.seal,
      health: sites.p3.health,
      isGuarded: sites.p3.guards > 0,
    };
  });

  readonly lesson = this.of(({ lesson }) => lesson?.id);
  readonly isRazed = this.of(({ portals }) => portals.p1.state === 'ruined');
  readonly phase = this.of(({ phase }) => phase);

  constructor(
    first: View,
    private readonly tables: Tables,
    private readonly layout: Layout,
  ) {
    super(first);
  }
}
