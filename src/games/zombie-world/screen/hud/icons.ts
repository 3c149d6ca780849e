/** The icon of each wave and upgrade. */
import barbedWire from 'game-icon:barbed-wire';
import burstBlob from 'game-icon:burst-blob';
import crossFlare from 'game-icon:cross-flare';
import eyeTarget from 'game-icon:eye-target';
import flamingArrow from 'game-icon:flaming-arrow';
import heavyBullets from 'game-icon:heavy-bullets';
import iceBolt from 'game-icon:ice-bolt';
import landMine from 'game-icon:land-mine';
import magnet from 'game-icon:magnet';
import meditation from 'game-icon:meditation';
import moon from 'game-icon:moon';
import moonBats from 'game-icon:moon-bats';
import punchBlast from 'game-icon:punch-blast';
import returnArrow from 'game-icon:return-arrow';
import ricochet from 'game-icon:ricochet';
import sentryGun from 'game-icon:sentry-gun';
import silverBullet from 'game-icon:silver-bullet';
import spikedFence from 'game-icon:spiked-fence';
import spikyExplosion from 'game-icon:spiky-explosion';
import steamBlast from 'game-icon:steam-blast';
import strikingArrows from 'game-icon:striking-arrows';
import sun from 'game-icon:sun';
import sunrise from 'game-icon:sunrise';
import sunset from 'game-icon:sunset';
import teslaCoil from 'game-icon:tesla-coil';
import trowel from 'game-icon:trowel';
import type { UpgradeId } from '../../content/upgrades.ts';
import type { WaveId } from '../../content/waves.ts';

export const WAVE_ICONS: Record<WaveId, string> = {
  dawn: sunrise,
  day: sun,
  sunset,
  night: moon,
  midnight: moonBats,
};

export const UPGRADE_ICONS: Record<UpgradeId, string> = {
  ricochet,
  'last-word': silverBullet,
  'burning-arrows': flamingArrow,
  volley: strikingArrows,
  salvage: returnArrow,
  deadeye: eyeTarget,
  'frost-rounds': iceBolt,
  'full-metal': heavyBullets,
  'steam-vent': steamBlast,
  'powder-bolts': spikyExplosion,
  'stopping-power': punchBlast,
  'storm-coil': teslaCoil,
  'wall-spikes': spikedFence,
  'barbed-wire': barbedWire,
  masons: trowel,
  minefield: landMine,
  flares: crossFlare,
  sentry: sentryGun,
  scavenger: magnet,
  'steady-nerves': meditation,
  'bad-blood': burstBlob,
};
