/** Decides what a learner is told: the tutorial's one hint, or the Range's next instruction. */
import { joinSentences } from '../../../../kit/i18n.ts';
import { Hints, type Hint } from '../../../../kit/hints.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { coachingText } from '../../../../locales/generated/zombie-world/coaching.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { fillFromRow } from '../../../../locales/message.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import { HELD_ITEMS, type HeldItemId } from '../../content/items.ts';
import type { PartId } from '../../content/parts.ts';
import { PART_IDS, WEAPON_IDS, ZOMBIE_IDS, type Tables } from '../../content/tables.ts';
import { waves } from '../../content/waves.ts';
import { isDrawn, SIDEARM, type WeaponId } from '../../content/weapons.ts';
import type { ZombieId } from '../../content/zombies.ts';
import { readField, TRAIT } from '../../protocol-field.ts';
import type { Event, View } from '../../protocol.ts';
import { partWords } from '../../words.ts';
import { ACTION_FOR, capOf, type Action } from '../controls/bindings.ts';
import { isReady, needOf } from '../controls/shooter.ts';
import type { Demonstration } from '../deck/deck.ts';

export interface Advice {
  readonly words: string;
  readonly demonstration: Demonstration;
  /** The slots, or an item in the tray, to draw the eye to. */
  readonly target?: 'slots' | HeldItemId;
}

/** Hints that are just their words. */
const PLAIN_HINTS = ['night', 'golden', 'dawn', 'surge', 'weakMoment', 'call'] as const;

type HintId =
  | WeaponId
  | HeldItemId
  | ZombieId
  | PartId
  | (typeof PLAIN_HINTS)[number]
  | 'aim'
  | 'fire'
  | 'ammo'
  | 'take'
  | 'weapons'
  | 'jam';

interface Scene extends View {
  /** The kinds of zombie that have risen in this run. */
  readonly met: ReadonlySet<ZombieId>;
}

/** About ten degrees. */
const AIM_LEARNED_STEPS = 40;

const HINTS: Hint<HintId, Scene>[] = [
  { id: 'ammo', needed: (view) => needOf(view) === 'ammo', readSeconds: 5 },
  { id: 'jam', needed: ({ guns, weapon }) => guns[weapon].jammed },
  ...WEAPON_IDS.map((id) => ({
    id,
    needed: (view: View) => view.weapon === id && needOf(view) !== 'fire' && needOf(view) !== 'ammo',
  })),
  ...PART_IDS.map((id) => ({
    id,
    needed: ({ guns, weapon }: View) => guns[weapon].part === id,
    readSeconds: 7,
  })),
  { id: 'aim', needed: () => true, readSeconds: 8 },
  { id: 'fire', needed: (view) => needOf(view) === 'fire' },
  { id: 'weakMoment', needed: ({ siege }) => typeof siege?.boss?.stagger === 'number', readSeconds: 2.5 },
  { id: 'dawn', needed: ({ siege, phase }) => siege !== null && phase === 'wave', readSeconds: 5 },
  { id: 'surge', needed: ({ siege }) => Boolean(siege?.surge), readSeconds: 2.2 },
  // What comes in the very first wave is met while learning to shoot.
  ...ZOMBIE_IDS.filter((id) => !(id in waves.dawn.mix)).map((id) => ({
    id,
    needed: ({ met }: Scene) => met.has(id),
    readSeconds: 4,
  })),
  { id: 'take', needed: (view) => readField(view.entities).drops.length > 0 },
  {
    id: 'golden',
    needed: (view) => readField(view.entities).zombies.some(({ traits }) => traits & TRAIT.golden),
    readSeconds: 3,
  },
  { id: 'night', needed: (view) => view.flashlight !== null, readSeconds: 5 },
  ...HELD_ITEMS.map((id) => ({ id, needed: (view: View) => view.tray[id] > 0, readSeconds: 6 })),
  { id: 'weapons', needed: (view) => view.wave !== 'dawn' && view.phase === 'wave', readSeconds: 6 },
  { id: 'call', needed: (view) => view.day > 1 && view.callBonus !== null, readSeconds: 5 },
];

/** The gesture that ends each gun's reload. */
const LAST_GESTURES = ['rack', 'bolt-forward', 'recock', 'load-bolt'];

function keyFor(action: Action | null): string {
  const cap = capOf(action);
  return cap && `[${cap}]`;
}

function nextMove(view: View): Advice {
  const need = needOf(view);
  const text = coachingText();
  const key = keyFor(ACTION_FOR[need]);
  if (need === 'ammo') return { words: text.byTouch.ammo, demonstration: null, target: 'slots' };
  if (need === 'cool') return { words: text.byTouch.cool, demonstration: null };
  if (view.assisted && !isReady(need)) return { words: text.assisted, demonstration: null };
  if (isReady(need) && inputDevice.value === 'keys')
    return { words: text.byMouse[need]({ key }), demonstration: null };
  if (key) return { words: text.byKey[need]({ key }), demonstration: null };
  const isDrawing = need === 'draw' && view.landingPixels !== null;
  return { words: text.byTouch[need], demonstration: isDrawing ? null : 'gun' };
}

export class Coach {
  private readonly hints = new Hints(about.id, HINTS);
  private readonly met = new Set<ZombieId>();
  private firstAim: number | null = null;
  private wasJammed = false;

  constructor(private readonly tables: Tables) {}

  receive(view: View, events: readonly Event[]): void {
    const { hints } = this;
    this.firstAim ??= view.aim;
    if (Math.abs(view.aim - this.firstAim) > AIM_LEARNED_STEPS) hints.learn('aim');
    // Clearing a jam ends as a reload does, but teaches none of its other steps. Nor does a loader's work.
    const isOwnReload = (weapon: WeaponId): boolean => weapon === view.weapon && !this.wasJammed;
    for (const event of events) {
      if (event.type === 'fired' && event.weapon !== 'sentry')
        hints.learn(isDrawn(event.weapon) ? event.weapon : 'fire');
      else if (event.type === 'worked' && LAST_GESTURES.includes(event.gesture)) {
        if (isOwnReload(event.weapon)) hints.learn(event.weapon);
        else if (event.weapon === view.weapon) hints.learn('jam');
      } else if (event.type === 'rose') this.met.add(event.zombie);
      else if (event.type === 'taken') hints.learn('take');
      else if (event.type === 'used') hints.learn(event.item);
      else if (event.type === 'selected') hints.learn('weapons');
      else if (event.type === 'called') hints.learn('call');
    }
    this.wasJammed = view.guns[view.weapon].jammed;
  }

  skip(): void {
    this.hints.skipAll();
  }

  /** A newcomer's first day has no button for more zombies. The next day's tip brings it. */
  offersCall({ day, lesson }: View): boolean {
    return !lesson && (day > 1 || this.hints.knows('call'));
  }

  advise(view: View, elapsedSeconds: number): Advice | null {
    if (view.phase !== 'wave' && view.phase !== 'rest') return null;
    if (view.lesson) return view.phase === 'wave' ? this.teach(view, view.lesson.weapon) : null;
    const hint = this.hints.advance({ ...view, met: this.met }, elapsedSeconds);
    return hint && this.explain(view, hint);
  }

  private teach(view: View, weapon: WeaponId): Advice {
    const text = coachingText();
    if (view.weapon !== weapon) {
      const name = contentText().weapons[weapon].name.toLowerCase();
      return { words: text.switchTo({ weapon: name }), demonstration: null, target: 'slots' };
    }
    if (!this.hints.knows('aim') && view.lesson?.kills === 0 && needOf(view) === 'fire')
      return this.explain(view, 'aim');
    const isUntried = view.lesson?.kills === 0 && (weapon === SIDEARM || isDrawn(weapon));
    return isReady(needOf(view)) && !isUntried
      ? { words: contentText().weapons[weapon].lesson, demonstration: null }
      : nextMove(view);
  }

  private explain(view: View, hint: HintId): Advice {
    const text = coachingText();
    const device = inputDevice.value;
    if (hint === 'aim') return { words: text.aim[device], demonstration: device === 'touch' ? 'dial' : null };
    if (hint === 'take') {
      const key = keyFor('take');
      return { words: key ? text.takeByKey({ key }) : text.takeByTouch, demonstration: null };
    }
    if (hint === 'call' && view.siege) return { words: text.callInSiege, demonstration: null };
    const plain = PLAIN_HINTS.find((id) => id === hint);
    if (plain) return { words: text[plain], demonstration: null };
    if (hint === 'jam') return { ...nextMove(view), words: text.jam({ move: nextMove(view).words }) };
    if (isIdOf(this.tables.parts, hint))
      return { words: text.named(partWords(hint, this.tables)), demonstration: null };
    if (hint === 'weapons')
      return { words: view.siege ? text.secondGun : text.weapons, demonstration: null, target: 'slots' };
    if (isIdOf(this.tables.zombies, hint))
      return { words: text.named(contentText().zombies[hint]), demonstration: null };
    if (!isIdOf(view.tray, hint)) return nextMove(view);
    const isPlaced = device === 'touch' && (hint === 'mine' || hint === 'molotov');
    const key = keyFor(device === 'pad' ? 'use-item' : hint);
    const how = isPlaced ? text.place : key ? text.trayByKey({ key }) : text.trayByTouch;
    const { items } = contentText();
    const blurb = joinSentences([fillFromRow(items, this.tables.items, hint, 'effect'), how]);
    const words = text.named({ name: items[hint].name, blurb });
    return { words, demonstration: null, target: hint };
  }
}
