/** Each card's picture. */
import archeryTarget from 'game-icon:archery-target';
import bloodySword from 'game-icon:bloody-sword';
import chestArmor from 'game-icon:chest-armor';
import clover from 'game-icon:clover';
import expand from 'game-icon:expand';
import eyeTarget from 'game-icon:eye-target';
import fangs from 'game-icon:fangs';
import fist from 'game-icon:fist';
import healthIncrease from 'game-icon:health-increase';
import heartPlus from 'game-icon:heart-plus';
import magnet from 'game-icon:magnet';
import piercedBody from 'game-icon:pierced-body';
import punchBlast from 'game-icon:punch-blast';
import roastChicken from 'game-icon:roast-chicken';
import sprint from 'game-icon:sprint';
import stopwatch from 'game-icon:stopwatch';
import strikingArrows from 'game-icon:striking-arrows';
import thornyVine from 'game-icon:thorny-vine';
import twoCoins from 'game-icon:two-coins';
import wingfoot from 'game-icon:wingfoot';
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { byId, isIdOf } from '../../../../sim/ids.ts';
import { ARM_IDS } from '../../content/tables.ts';
import { evolutions, weapons } from '../../content/weapons.ts';
import type { CardFace } from '../../protocol.ts';
import { ARM_LOOKS } from '../looks/arms.ts';
import './emblem.css';

export const ICONS: Record<CardFace['id'], string> = {
  ...byId(ARM_IDS, (arm) => ARM_LOOKS[arm].icon),
  damage: fist,
  'attack-speed': stopwatch,
  area: expand,
  range: archeryTarget,
  projectiles: strikingArrows,
  pierce: piercedBody,
  'critical-chance': eyeTarget,
  'critical-damage': bloodySword,
  'knock-back': punchBlast,
  'max-hp': heartPlus,
  regeneration: healthIncrease,
  armour: chestArmor,
  'life-steal': fangs,
  thorns: thornyVine,
  'move-speed': wingfoot,
  'dodge-cooldown': sprint,
  magnet,
  luck: clover,
  feast: roastChicken,
  purse: twoCoins,
};

const BODILY: readonly CardFace['id'][] = [
  'max-hp',
  'regeneration',
  'armour',
  'life-steal',
  'thorns',
  'feast',
];
const NIMBLE: readonly CardFace['id'][] = ['move-speed', 'dodge-cooldown', 'magnet', 'luck', 'purse'];

/** The class that gives `--high` and `--low`, the colours of its kind. */
export function familyOf(id: CardFace['id']): string {
  if (isIdOf(weapons, id)) return 'wave-weapon';
  if (isIdOf(evolutions, id)) return 'wave-evolution';
  if (BODILY.includes(id)) return 'wave-bodily';
  return NIMBLE.includes(id) ? 'wave-nimble' : 'wave-fierce';
}

interface TileProps {
  level?: number | undefined;
  label?: string | undefined;
}

/** A tile of the size `--emblem`, with a level in its corner. `family` is the class that colours it. */
export function Tile({
  icon,
  family,
  level,
  label,
}: TileProps & { icon: string; family: string }): JSX.Element {
  return (
    <span class={`wave-emblem ${family}`}>
      <Icon path={icon} label={label} />
      {level !== undefined && <b>{level}</b>}
    </span>
  );
}

export function Emblem({ id, ...rest }: TileProps & { id: CardFace['id'] }): JSX.Element {
  return <Tile icon={ICONS[id]} family={familyOf(id)} {...rest} />;
}
