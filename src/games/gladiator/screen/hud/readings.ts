/** What the HUD shows of a view. Each reading is rounded to what can be seen, so that most ticks change none. */
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Stage } from '../../../../kit/screen.ts';
import { steady } from '../../../../kit/steady.ts';
import { TICKS_PER_SECOND, type Tables } from '../../content/tables.ts';
import { kitOf } from '../../protocol-kit.ts';
import type { Loadout, Pair, Side, View } from '../../protocol-view.ts';
import type { Gladiator } from '../../protocol.ts';

const STAMINA_CELLS = 8;
const COOLDOWN_STEPS = 6;
/** How long "Fight!" stands, which is less than the time to walk up. */
const FIGHT_CALL_TICKS = 36;

export interface SideReadings {
  readonly loadout: ReadonlySignal<Loadout>;
  readonly health: ReadonlySignal<{ hp: number; mostHp: number; wins: number }>;
  /** Both from 0 to 1. */
  readonly stamina: ReadonlySignal<number>;
  readonly ownCharge: ReadonlySignal<number>;
}

function sideReadings(view: Signal<View>, side: Side, tables: Tables): SideReadings {
  const loadout = steady(() => {
    const { fighter, opponent, perks } = view.value.fighters[side];
    return { fighter, opponent, perks };
  });
  return {
    loadout,
    health: steady(() => {
      const { hp, mostHp } = view.value.fighters[side];
      return { hp: Math.ceil(hp), mostHp, wins: view.value.wins[side] };
    }),
    stamina: steady(
      () =>
        Math.floor((STAMINA_CELLS * view.value.fighters[side].stamina) / tables.stamina.most) / STAMINA_CELLS,
    ),
    ownCharge: steady(() => {
      const { cooldownTicks } = view.value.fighters[side];
      if (cooldownTicks === 0) return 1;
      const share =
        cooldownTicks / Math.max(cooldownTicks, kitOf(tables, loadout.value).buttons.own.cooldownTicks);
      return 1 - Math.ceil(share * COOLDOWN_STEPS) / COOLDOWN_STEPS;
    }),
  };
}

export class Readings {
  readonly view: Signal<View>;
  readonly sides: Pair<SideReadings>;
  readonly seconds = steady(() => Math.ceil(this.view.value.clockTicks / TICKS_PER_SECOND));
  readonly phase = steady(() => this.view.value.phase);
  readonly round = steady(() => this.view.value.round);
  readonly hasJustBegun = steady(
    () => this.view.value.phase === 'fight' && this.view.value.phaseTick < FIGHT_CALL_TICKS,
  );
  readonly ladder = steady(() => this.view.value.ladder);
  readonly drill = steady(() => this.view.value.drill);

  constructor(first: View, { tables }: Stage<Gladiator>) {
    this.view = signal(first);
    this.sides = [sideReadings(this.view, 0, tables), sideReadings(this.view, 1, tables)];
  }
}
