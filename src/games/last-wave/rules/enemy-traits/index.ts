import { byId } from '../../../../sim/ids.ts';
import { enemies, type Breed, type EnemyTraitId } from '../../content/enemies.ts';
import { ENEMY_IDS } from '../../content/tables.ts';
import type { EnemyTrait, Nature } from '../traits.ts';
import { burrow } from './burrow.ts';
import { beastmaster, dancer } from './champions.ts';
import { charioteer, headlong, king } from './chargers.ts';
import { chest } from './chest.ts';
import { colossus } from './colossus.ts';
import { gorgon } from './gorgon.ts';
import { rage } from './rage.ts';
import { rally } from './rally.ts';
import { shield } from './shield.ts';
import { volatile } from './volatile.ts';
import { ward } from './ward.ts';

// prettier-ignore
const TRAITS: Record<EnemyTraitId, EnemyTrait> = {
  burrow, chest, headlong, rage, rally, shield, volatile, ward,
  king, colossus, gorgon, charioteer, beastmaster, dancer,
};

function natureOf({ rank, gait, traits: ids }: Breed): Nature {
  const traits = ids.map((id) => TRAITS[id]);
  const { leader, command, stir, turn, pulse } = traits.reduce(
    (steps, trait) => ({ ...steps, ...trait }),
    {},
  );
  const boss = rank === 'boss';
  const trudges = gait === 'chase' && !command && !stir && !turn;
  return { traits, boss, elite: boss || rank === 'elite', leader, command, stir, turn, pulse, trudges };
}

export const natures = byId(ENEMY_IDS, (id) => natureOf(enemies[id]));
