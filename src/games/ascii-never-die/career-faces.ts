/** What the menus show of the feats and the twists. */
import antenna from 'game-icon:aerial-signal';
import battery from 'game-icon:battery-25';
import potion from 'game-icon:broken-bottle';
import briefcase from 'game-icon:briefcase';
import coin from 'game-icon:coinflip';
import cpu from 'game-icon:cpu';
import flame from 'game-icon:fire-zone';
import headless from 'game-icon:frankenstein-creature';
import heart from 'game-icon:heart-battery';
import hourglass from 'game-icon:hourglass';
import chip from 'game-icon:microchip';
import eye from 'game-icon:bleeding-eye';
import pay from 'game-icon:pay-money';
import pill from 'game-icon:pill';
import bolt from 'game-icon:power-lightning';
import scroll from 'game-icon:scroll-unfurled';
import shield from 'game-icon:layered-armor';
import stack from 'game-icon:stack';
import stop from 'game-icon:stop-sign';
import stopwatch from 'game-icon:stopwatch';
import cancel from 'game-icon:cancel';
import waterfall from 'game-icon:waterfall';
import weight from 'game-icon:weight-crush';
import { careerFaces } from '../../kit/career.ts';
import { iconPicture } from '../../kit/square-pictures.ts';
import { careerText } from '../../locales/generated/ascii-never-die/career.ts';
import { honoursText } from '../../locales/generated/ascii-never-die/honours.ts';
import type { Message } from '../../locales/message.ts';
import type { Feat } from '../../sim/career.ts';
import { career } from './content/career.ts';
import type { KernelId } from './content/kernels.ts';
import { KERNEL_IDS, tables, TWIST_IDS } from './content/tables.ts';
import type { TwistId } from './content/twists.ts';
import { GOLD, GREEN } from './screen/art/inks.ts';
import { kernelWords, twistWords } from './text/perks.ts';

export const KERNEL_ICONS: Record<KernelId, string> = {
  'dry-run': potion,
  'single-user': heart,
  headless,
  microkernel: chip,
  'air-gapped': antenna,
  'real-time': stopwatch,
  embedded: cpu,
  'non-maskable': stop,
  enterprise: briefcase,
  tickless: eye,
};

const TWIST_ICONS: Record<TwistId, string> = {
  'short-timeout': hourglass,
  'three-liner': scroll,
  'coin-flip': coin,
  waterfall,
  'no-undo': cancel,
  hardened: shield,
  overvolted: bolt,
  'on-battery': battery,
  'batch-mode': stack,
  paywall: pay,
  placebo: pill,
  wildfire: flame,
  'peak-load': weight,
};

/** A deed is worded by its counter, as an achievement's goal is. */
function deedOf({ counter, goal }: Feat): string {
  const deeds: Record<string, Message<{ n: number }>> = { ...honoursText().goals, ...careerText().deeds };
  return deeds[counter]?.({ n: goal }) ?? '';
}

export const faces = careerFaces({
  career,
  kinds: () => careerText().kinds,
  deedOf,
  choices: (faceOf) =>
    KERNEL_IDS.flatMap((id) => {
      const { name, about } = kernelWords(id, tables);
      return faceOf('kernel', id, { name, blurb: about }, iconPicture(KERNEL_ICONS[id], GOLD));
    }),
  twists: { ids: TWIST_IDS, icons: TWIST_ICONS, colour: GREEN, words: (id) => twistWords(id, tables) },
});
