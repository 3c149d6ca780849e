import { byId } from '../../../../sim/ids.ts';
import { enemies, type Breed, type EnemyTraitId } from '../../content/enemies.ts';
import { ENEMY_IDS } from '../../content/tables.ts';
import type { EnemyTrait, Nature } from '../traits.ts';
import { chest } from './chest.ts';
import { king } from './king.ts';
import { rage } from './rage.ts';
import { rally } from './rally.ts';
import { shield } from './shield.ts';

const TRAITS: Record<EnemyTraitId, EnemyTrait> = { chest, king, rage, rally, shield };

function natureOf({ rank, gait, traits: ids }: Breed): Nature {
  const traits = ids.map((id) => TRAITS[id]);
  const { command, turn, pulse } = traits.reduce((steps, trait) => ({ ...steps, ...trait }), {});
  const boss = rank === 'boss';
  const trudges = gait === 'chase' && !command && !turn;
  return { traits, boss, elite: boss || rank === 'elite', command, turn, pulse, trudges };
}

export const natures = byId(ENEMY_IDS, (id) => natureOf(enemies[id]));
