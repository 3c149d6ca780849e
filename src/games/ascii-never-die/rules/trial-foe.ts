/** The foe's turn in a trial: one line of its script. */
import type { Line } from '../content/scripts.ts';
import { strike } from './blows.ts';
import { bearEffects, grant, inflict, wearOff } from './effects.ts';
import { note } from './log.ts';
import { lineOf, remark, type Bout } from './trial-ring.ts';
import { heal } from './vitals.ts';

/** The rules' conditions ask an announced move only whether it is magic. */
const ANNOUNCED = { physical: 'crash', magic: 'heap-overflow' } as const;

function deal(bout: Bout, damage: number, { magic = false, pierces = true } = {}): void {
  const { fight, state } = bout;
  const { sway } = state.body;
  if (pierces) state.body.sway = { ...sway, taken: Math.max(1, sway.taken) };
  const blows = { power: damage / fight.body.sheet.attack, hits: 1, magic, skill: null, move: null };
  strike({ ...bout, settle: Math.round }, fight, fight.body, state.body, blows);
  state.body.sway = sway;
}

function run(bout: Bout, line: Line): void {
  const { fight, tables } = bout;
  const { body } = bout.state;
  switch (line.op) {
    case 'hit':
      deal(bout, line.damage, line);
      if (line.inflicts) inflict(bout, fight, fight.body, body, line.inflicts);
      return;
    case 'warn': {
      const next = lineOf(bout, fight.round + 1);
      fight.announced = next.op === 'blast' && next.magic ? ANNOUNCED.magic : ANNOUNCED.physical;
      return remark(bout, 'warned');
    }
    case 'blast':
      return deal(bout, line.damage, line);
    case 'raise':
      return grant(bout, fight, fight.body, line.effect);
    case 'repair':
      return note(bout, { type: 'heal', foe: fight.foe.id, who: 'foe', amount: heal(fight.body, line.hp) });
    case 'drain': {
      const mp = Math.min(Math.floor(body.mp), line.mp);
      body.mp -= mp;
      return remark(bout, 'drained', mp);
    }
    case 'reap':
      if (body.hp * 100 > body.sheet.maxHp * line.abovePercent) return deal(bout, line.damage);
      return remark(bout, 'spared');
    case 'collect': {
      const debuffs = body.effects.filter(({ id }) => !tables.effects[id].good);
      const stacks = debuffs.reduce((sum, effect) => sum + effect.stacks, 0);
      return stacks > 0 ? deal(bout, line.damage * stacks) : remark(bout, 'spared');
    }
  }
}

export function restore(bout: Bout): void {
  const { body } = bout.fight;
  if (body.sway.muted || body.effects.some(({ id }) => bout.tables.effects[id].stall > 0)) return;
  for (const row of bout.script.quirks) {
    if (row.quirk !== 'restore' || (body.hp === 0 && !row.evenDead)) continue;
    if (body.hp * 100 < body.sheet.maxHp * row.belowPercent)
      remark(bout, 'restored', heal(body, body.sheet.maxHp));
  }
}

export function scriptTurn(bout: Bout): void {
  const { fight, tables } = bout;
  const line = lineOf(bout, fight.round);
  const wasInterrupted = line.op === 'blast' && fight.announced === null;
  fight.announced = null;
  const isAwake = bearEffects(bout, fight, fight.body);
  restore(bout);
  if (fight.body.hp === 0) return;
  const { muted } = fight.body.sway;
  const isStopped = !isAwake || wasInterrupted || (muted && line.op !== 'hit');
  if (line.root) bout.entries = bout.entries.filter(({ type }) => type !== 'stall');
  if (line.root || !isStopped) run(bout, line);
  else remark(bout, 'cancelled');
  wearOff(fight.body, tables);
}
