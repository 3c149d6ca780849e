/** He topples once the hero has stood at every anchor. */
import { distance, TAU } from '../../../../sim/maths.ts';
import { settle } from '../clearings.ts';
import { ahead, bearing } from '../ground.ts';
import { chargeOf } from '../perks.ts';
import { keepOnly, newId, ticks } from '../state.ts';
import { outwit, type Scene } from './moves.ts';
import { scripted } from './scripted.ts';

function setAnchors({ world, boss }: Scene): void {
  const { hero, king, fixtures } = world.state;
  const { count, metres, awayMetres } = world.tables.stagecraft.chains;
  const anchors = count + king.phase - 1;
  for (let place = 0; place < anchors; place++) {
    const facing = bearing(boss, hero) + (TAU * (place + 0.5)) / anchors;
    const { x, y } = settle(world, ahead(boss, facing, awayMetres), metres);
    fixtures.push({ id: newId(world), kind: 'anchor', x, y, facing, metres, progress: 0 });
  }
}

function watch(scene: Scene): boolean {
  const { world, boss, script } = scene;
  const { hero, fixtures, charges, tick } = world.state;
  const { holdSeconds, afterSeconds } = world.tables.stagecraft.chains;
  const anchors = fixtures.filter(({ kind }) => kind === 'anchor');
  if (anchors.length === 0) {
    if (boss.action === 'stunned' || boss.action === 'roaring') charges.anchors = tick + ticks(afterSeconds);
    else if (tick >= chargeOf(world, 'anchors')) setAnchors(scene);
    return false;
  }
  for (const anchor of anchors) {
    if (anchor.progress === 1 || distance(anchor, hero) > anchor.metres) continue;
    anchor.progress = Math.min(1, anchor.progress + 1 / ticks(holdSeconds));
    if (anchor.progress === 1) world.emit({ type: 'chain-fastened', x: anchor.x, y: anchor.y });
  }
  if (anchors.some(({ progress }) => progress < 1)) return false;
  keepOnly(fixtures, ({ kind }) => kind !== 'anchor');
  outwit(world, boss, script);
  return true;
}

export const colossus = scripted({ watch });
