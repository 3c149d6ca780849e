/** What the HUD shows of a view. Each reading is rounded to what can be seen, so that most views change none. */
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Stage } from '../../../../kit/screen.ts';
import { steady } from '../../../../kit/steady.ts';
import { TICKS_PER_SECOND, type Tables } from '../../content/tables.ts';
import { kitOf } from '../../protocol-kit.ts';
import { isFree, isMove, type Loadout, type Pair, type Side, type View } from '../../protocol-view.ts';
import type { Gladiator } from '../../protocol.ts';
import { isNews } from './beat.ts';
import { promptOf, type Prompt } from './prompt.ts';

const STAMINA_CELLS = 8;
const COOLDOWN_STEPS = 6;
/** How long "Fight!" stands, which is less than the time to walk up. */
const FIGHT_CALL_TICKS = 36;

interface SideReadings {
  readonly loadout: ReadonlySignal<Loadout>;
  /** `hpBefore` is the HP before the blows that the fighter still reels from. */
  readonly health: ReadonlySignal<{ hp: number; hpBefore: number; mostHp: number }>;
  readonly wins: ReadonlySignal<number>;
  /** Both from 0 to 1. */
  readonly stamina: ReadonlySignal<number>;
  readonly ownCharge: ReadonlySignal<number>;
}

function sideReadings(view: ReadonlySignal<View>, side: Side, tables: Tables): SideReadings {
  const loadout = steady(() => {
    const { fighter, opponent, perks } = view.value.fighters[side];
    return { fighter, opponent, perks };
  });
  let hpBefore = 0;
  return {
    loadout,
    health: steady(() => {
      const { hp: exact, mostHp, action } = view.value.fighters[side];
      const hp = Math.ceil(exact);
      const isReeling = view.value.phase === 'fight' && !isFree(action.id) && !isMove(action.id);
      hpBefore = isReeling ? Math.max(hp, hpBefore) : hp;
      return { hp, hpBefore, mostHp };
    }),
    wins: computed(() => view.value.wins[side]),
    stamina: computed(
      () =>
        Math.floor((STAMINA_CELLS * view.value.fighters[side].stamina) / tables.stamina.most) / STAMINA_CELLS,
    ),
    ownCharge: computed(() => {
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
  readonly prompt: ReadonlySignal<Prompt | null>;
  /** The last view with news, which all the readings follow. Were it computed, every tick would stir each of them. */
  private readonly shown: Signal<View>;
  readonly seconds = computed(() => Math.ceil(this.shown.value.clockTicks / TICKS_PER_SECOND));
  readonly phase = computed(() => this.shown.value.phase);
  readonly round = computed(() => this.shown.value.round);
  readonly hasJustBegun = computed(
    () => this.shown.value.phase === 'fight' && this.shown.value.phaseTick < FIGHT_CALL_TICKS,
  );
  readonly ladder = steady(() => this.shown.value.ladder);
  readonly drill = steady(() => this.shown.value.drill);

  constructor(first: View, { tables }: Pick<Stage<Gladiator>, 'tables'>) {
    this.view = signal(first);
    this.shown = signal(first);
    this.view.subscribe((view) => {
      if (isNews(this.shown.peek(), view)) this.shown.value = view;
    });
    this.sides = [sideReadings(this.shown, 0, tables), sideReadings(this.shown, 1, tables)];
    this.prompt = computed(() => promptOf(this.shown.value, tables));
  }
}
