/** Where everything lies, for a window of any shape. All figures are CSS pixels of the window. */
import { clamp, type Point } from '../../../sim/maths.ts';
import { FIELD } from '../content/field.ts';
import { HELD_ITEMS, type ItemId } from '../content/items.ts';
import { WEAPON_IDS } from '../content/tables.ts';
import { ammoOf } from '../content/weapons.ts';
import type { Viewport } from './viewport.ts';

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** The window, and the room that its notch and home bar take. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly insets: Readonly<Record<'top' | 'right' | 'bottom' | 'left', number>>;
}

/** Where a piece of the controller has its own (0, 0), and which of the panels it is on. */
export interface Mount extends Point {
  readonly scale: number;
  readonly mirrored: boolean;
  readonly panel: number;
}

export interface Layout {
  readonly wide: boolean;
  readonly viewport: Viewport;
  /** Spare ground below the field, which keeps the tray clear of the wall on a tall phone. */
  readonly yard: number;
  readonly panels: readonly Area[];
  /** The bay holds the part that the aiming hand works. */
  readonly mounts: Readonly<Record<'bay' | 'gun' | 'dial' | 'counter', Mount>>;
  readonly slots: Area;
  /** The slots, while they make room for the tray's last places. */
  readonly crowdedSlots: Area;
  /** Where tips and banners stand, clear of the field. Long words run on below it. */
  readonly notice: Area;
  /** The tray's places, best first. */
  readonly tray: readonly Area[];
}

/** The pieces' sizes, in the units that they are drawn in. */
export const BAY = { width: 86, height: 220 };
export const GUN = { width: 210, height: 220 };
export const COUNTER = { width: 82, height: 56 };
/** Upright, this many of the tray's places lie beside the tower, and the rest in the slots' row. */
const PLACES_BY_TOWER = 6;
const DECK = { width: 390, height: 224, widest: 520, dialX: 176, dialY: 194 };
const WING = { width: 224, height: 322, dialY: 296, gunHeight: 214 };
const LARGEST_SCALE = 1.5;
const KEY_PIXELS = 44;
const SLOTS_PIXELS = 50;
const DEEPEST_YARD_PIXELS = 30;
const HUD_PIXELS = 54;
const NOTICE_PIXELS = 26;
const TALL_NOTICE_PIXELS = 84;
/** The HUD is taller than the strip that the field leaves for it. */
const HUD_OVERHANG_PIXELS = 12;

export function area(x: number, y: number, width: number, height: number): Area {
  return { x, y, width, height };
}

function mount(x: number, y: number, scale: number, panel = 0): Mount {
  return { x, y, scale, mirrored: false, panel };
}

function viewportOf(width: number, height: number, scale: number, below: number): Viewport {
  const origin = { x: (width - FIELD.width * scale) / 2, y: height - below - FIELD.bottom * scale };
  return { width, height, scale, origin };
}

/** Three places on each side of the tower, and the rest at the end of the slots' row. */
function trayAroundTower(slots: Area, left: number, right: number, side: number): Area[] {
  const pitch = side + 2;
  const top = slots.y - 2 - pitch;
  const columns = [0, 1, 2];
  return [
    ...columns.map((column) => area(right - (column + 1) * pitch, top, side, side)),
    ...columns.map((column) => area(left + 2 + column * pitch, top, side, side)),
    ...columns.map((column) => area(slots.width - (column + 1) * pitch, slots.y + 4, side, side)),
  ];
}

function upright({ width, height, insets }: Room): Layout {
  const safeHeight = height - insets.top - insets.bottom;
  const scale = Math.min(width / DECK.width, (safeHeight * 0.295) / DECK.height, LARGEST_SCALE);
  const keyScale = Math.max(1, scale);
  const deckTop = Math.round(height - insets.bottom - DECK.height * scale);
  const fieldHeight = Math.round(deckTop - SLOTS_PIXELS * keyScale);
  const fieldRoom = fieldHeight - insets.top - HUD_OVERHANG_PIXELS;
  const span = Math.min(width, DECK.widest * scale);
  const left = (width - span) / 2;
  const spare = span - DECK.width * scale;
  const fieldScale = Math.min(width / FIELD.width, fieldRoom / FIELD.bottom);
  const yard = clamp((fieldRoom - FIELD.bottom * fieldScale) / 2, 0, DEEPEST_YARD_PIXELS);
  const viewport = viewportOf(width, fieldHeight, fieldScale, yard);
  const slots = area(0, fieldHeight, width, deckTop - fieldHeight);
  const tray = trayAroundTower(slots, left + 2, left + span - 2, KEY_PIXELS * keyScale);
  return {
    wide: false,
    viewport,
    yard,
    panels: [area(0, deckTop, width, height - deckTop)],
    mounts: {
      bay: mount(left, deckTop, scale),
      counter: mount(left + BAY.width * scale + spare / 4, deckTop + 12 * scale, scale),
      dial: mount(left + DECK.dialX * scale + spare / 2, deckTop + DECK.dialY * scale, scale),
      gun: mount(left + span - GUN.width * scale, deckTop, scale),
    },
    slots,
    crowdedSlots: { ...slots, width: Math.min(...tray.slice(PLACES_BY_TOWER).map(({ x }) => x)) },
    tray,
    notice: area(left + 3, deckTop, span - 6, NOTICE_PIXELS),
  };
}

/**
 * The field stands in the middle at full height, with a console under each thumb. Where a console is too narrow for
 * the slots, they lie under the field.
 */
function sideways({ width, height, insets }: Room): Layout {
  const edge = Math.max(insets.left, insets.right);
  const safeWidth = width - 2 * edge;
  const floor = height - insets.bottom;
  const tallestScale = (floor - insets.top) / FIELD.bottom;
  const beside = (safeWidth - FIELD.width * tallestScale) / 2;
  const wing = clamp(beside, Math.min(WING.width, safeWidth * 0.3), WING.width * LARGEST_SCALE);
  const room = floor - insets.top - HUD_PIXELS;
  const key = Math.max(KEY_PIXELS, wing / 5);
  const slotsHeight = key + 4;
  const columns = Math.min(WEAPON_IDS.length, Math.floor((wing + 0.5) / key));
  const isNarrow = columns < WEAPON_IDS.length;
  const [underField, overGun] = isNarrow ? [slotsHeight, 0] : [0, slotsHeight];
  const between = safeWidth - 2 * wing;
  const fieldScale = Math.min(tallestScale - underField / FIELD.bottom, between / FIELD.width);
  const trayHeight = Math.ceil(HELD_ITEMS.length / columns) * key;
  const aimScale = Math.min(wing / WING.width, room / WING.height);
  const gunScale = Math.min(wing / WING.width, (room - overGun - trayHeight) / WING.gunHeight);
  const aimTop = Math.round(floor - WING.height * aimScale);
  const gunTop = Math.round(floor - WING.gunHeight * gunScale);
  const gunLeft = width - edge - wing;
  const slotsTop = gunTop - overGun;
  const trayPlace = (index: number): Area =>
    area(
      width - edge - ((index % columns) + 1) * key,
      slotsTop - Math.ceil((index + 1) / columns) * key,
      key,
      key,
    );
  const slots = isNarrow
    ? area(edge + wing, floor - slotsHeight, between, slotsHeight)
    : area(gunLeft, slotsTop, wing, slotsHeight);
  return {
    wide: true,
    viewport: viewportOf(width, height, fieldScale, insets.bottom + underField),
    yard: 0,
    panels: [
      area(0, aimTop, edge + wing, height - aimTop),
      area(gunLeft, gunTop, edge + wing, height - gunTop),
    ],
    mounts: {
      bay: mount(edge, aimTop, aimScale),
      counter: mount(edge + (BAY.width + 2) * aimScale, aimTop + 12 * aimScale, aimScale * 1.5),
      dial: mount(edge + wing * 0.55, aimTop + WING.dialY * aimScale, aimScale),
      gun: mount(gunLeft + (wing - GUN.width * gunScale) / 2, gunTop, gunScale, 1),
    },
    slots,
    crowdedSlots: slots,
    // It sits on the aiming console where there is room, and otherwise takes the score's place.
    notice:
      aimTop - TALL_NOTICE_PIXELS > insets.top + 2 * HUD_PIXELS
        ? area(edge + 3, aimTop - TALL_NOTICE_PIXELS - 6, wing - 6, TALL_NOTICE_PIXELS)
        : area(edge + 3, insets.top + 4, wing - 6, HUD_PIXELS - 8),
    tray: HELD_ITEMS.map((_, index) => trayPlace(index)),
  };
}

/** The hands change sides. The dial and the counter move, but still read from left to right. */
function mirrored(layout: Layout, width: number): Layout {
  const flip = (place: Area): Area => ({ ...place, x: width - place.x - place.width });
  const { bay, gun, dial, counter } = layout.mounts;
  return {
    ...layout,
    panels: layout.panels.map(flip),
    mounts: {
      bay: { ...bay, x: width - bay.x, mirrored: true },
      gun: { ...gun, x: width - gun.x, mirrored: true },
      dial: { ...dial, x: width - dial.x },
      counter: { ...counter, x: width - counter.x - COUNTER.width * counter.scale },
    },
    slots: flip(layout.slots),
    crowdedSlots: flip(layout.crowdedSlots),
    tray: layout.tray.map(flip),
  };
}

export function layoutFor(room: Room, leftHanded: boolean): Layout {
  const layout = room.width > room.height * 1.15 ? sideways(room) : upright(room);
  return leftHanded ? mirrored(layout, room.width) : layout;
}

export function intoMount({ x, y, scale, mirrored }: Mount, at: Point): Point {
  return { x: (mirrored ? x - at.x : at.x - x) / scale, y: (at.y - y) / scale };
}

export function outOfMount({ x, y, scale, mirrored }: Mount, zone: Area): Area {
  const left = mirrored ? x - (zone.x + zone.width) * scale : x + zone.x * scale;
  return area(left, y + zone.y * scale, zone.width * scale, zone.height * scale);
}

export function intoField({ origin, scale }: Viewport, at: Point): Point {
  return { x: (at.x - origin.x) / scale, y: (at.y - origin.y) / scale };
}

export function outOfField({ origin, scale }: Viewport, at: Point): Point {
  return { x: origin.x + at.x * scale, y: origin.y + at.y * scale };
}

export function slotsPlace({ slots, crowdedSlots }: Layout, held: readonly (ItemId | null)[]): Area {
  return held.slice(PLACES_BY_TOWER).some(Boolean) ? crowdedSlots : slots;
}

/** The middle of the slot or the tray's place that counts an item. Null for one that acts at once. */
export function counterPlace(layout: Layout, item: ItemId, held: readonly (ItemId | null)[]): Point | null {
  const slots = slotsPlace(layout, held);
  const slot = WEAPON_IDS.findIndex((weapon) => item === ammoOf(weapon));
  const width = slots.width / WEAPON_IDS.length;
  const place =
    slot < 0 ? layout.tray[held.indexOf(item)] : area(slots.x + slot * width, slots.y, width, slots.height);
  return place ? { x: place.x + place.width / 2, y: place.y + place.height / 2 } : null;
}
