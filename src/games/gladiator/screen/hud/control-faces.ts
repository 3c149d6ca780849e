/** A control's name and picture, on its button and in the move list. */
import broadsword from 'game-icon:broadsword';
import clawSlashes from 'game-icon:claw-slashes';
import dustCloud from 'game-icon:dust-cloud';
import fishingNet from 'game-icon:fishing-net';
import gladius from 'game-icon:gladius';
import piercingSword from 'game-icon:piercing-sword';
import shield from 'game-icon:shield';
import trident from 'game-icon:trident';
import warPick from 'game-icon:war-pick';
import { contentText } from '../../../../locales/generated/gladiator/content.ts';
import { hudText } from '../../../../locales/generated/gladiator/hud.ts';
import type { FighterId } from '../../content/fighters.ts';
import type { Tables } from '../../content/tables.ts';
import type { Control } from '../controls/bindings.ts';

export type Buttoned = Exclude<Control, 'up' | 'down'>;

const SHARED_ICONS = {
  left: 'M376 76v360L96 256Z',
  right: 'M136 76v360l280-180Z',
  guard: shield,
  heavy:
    'M226 16h60v70h80v50h-64v210l-46 80-46-80V136h-64V86h80ZM30 300l140 80-30 56ZM482 300l-140 80 30 56ZM90 496l166-36 166 36Z',
  dodge: 'M76 50l180 120L436 50v100L256 270 76 150ZM76 240l180 120 180-120v100L256 460 76 340Z',
};

const SHIELD_AND_SPARKS =
  'M80 60q100-44 200 0q36 196 0 392q-100 44-200 0q-36-196 0-392ZM340 150l130-100-80 150ZM356 226l156 30-156 30ZM340 362l130 100-80-150Z';

const OWN_ICONS: Record<FighterId, Record<'light' | 'own', string>> = {
  murmillo: { light: gladius, own: SHIELD_AND_SPARKS },
  retiarius: { light: trident, own: fishingNet },
  dimachaerus: { light: gladius, own: clawSlashes },
  'lady-knight': { light: broadsword, own: piercingSword },
  'tomb-raider': { light: warPick, own: dustCloud },
};

export function controlFace(
  control: Buttoned,
  fighter: FighterId,
  tables: Tables,
): { name: string; icon: string } {
  return {
    name:
      control === 'own'
        ? contentText().moves[tables.fighters[fighter].moves.own]
        : hudText().buttons[control],
    icon: control === 'light' || control === 'own' ? OWN_ICONS[fighter][control] : SHARED_ICONS[control],
  };
}
