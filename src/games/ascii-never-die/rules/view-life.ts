import { PATCH_IDS } from '../content/tables.ts';
import type { LifeView, StackView } from '../protocol.ts';
import { deadlineInSeconds, payOf } from './boot.ts';
import { copy } from './copy.ts';
import { forecast } from './forecast.ts';
import { sheetOf } from './sheet.ts';
import { canDescend, keeperAt, patchPrice, startingDepth, tollOf } from './stack.ts';
import type { World } from './state.ts';

function viewStack(world: World): StackView {
  const { state, tables } = world;
  const { descent, unwound, patches } = state.stack;
  const fromDepth = startingDepth(world);
  const depth = fromDepth - 1 + tables.stack.framesPerCheckpoint;
  const keeper = keeperAt(depth, tables);
  const patched = state.tally.patches > 0 ? sheetOf({ ...state.hero, patches }, tables) : state.body.sheet;
  return {
    ...copy({ descent, unwound }),
    record: state.tally.depth,
    fromDepth,
    toll: tollOf(world),
    canDescend: canDescend(world),
    checkpoint: { depth, keeper: keeper.id, level: keeper.level, forecast: forecast(world, keeper, patched) },
    patches: PATCH_IDS.map((id) => ({ id, bought: patches[id], price: patchPrice(world, id) })),
  };
}

export function viewLife(world: World): LifeView {
  return {
    stack: viewStack(world),
    boot: copy(world.state.hero.boot ?? null),
    pay: payOf(world),
    deadlineInSeconds: deadlineInSeconds(world),
  };
}
