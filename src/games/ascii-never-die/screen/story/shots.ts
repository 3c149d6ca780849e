/** What is seen in each shot of each cutscene. */
import type { RegionId } from '../../content/regions.ts';
import type { ActId, EndingId } from '../../content/story.ts';
import type { FoeId } from '../../protocol.ts';
import { crowd, cursor, dog, letter, lighthouse, machine, tape, type Extra } from '../art/extras.ts';
import type { Pose } from '../art/hero.ts';
import { CYAN, IRON } from '../art/inks.ts';

export interface Shot {
  /** Null is the dark of the basement. */
  place: RegionId | null;
  subject: FoeId | Extra;
  /** Left out, the hero just stands there. Null leaves the hero out. */
  pose?: Pose | null;
}

const outside = (subject: Extra): Shot => ({ place: null, subject, pose: null });

function scene(place: RegionId, ...subjects: Shot['subject'][]): Shot[] {
  return subjects.map((subject) => ({ place, subject }));
}

export const SHOTS: Record<'prologue' | ActId | EndingId, readonly Shot[]> = {
  prologue: [
    outside(machine('last login: 4017 days ago')),
    { place: 'ring-zero', subject: 'kernel-panic', pose: null },
    ...scene('boot-sector', cursor),
  ],
  'act-1': scene('boot-sector', 'grub-the-bootloader', crowd, cursor),
  'act-2': scene('tmp-marsh', 'cron-the-punctual', letter('RETURN TO SENDER'), 'cron-the-punctual'),
  'act-3': scene('cold-aisle', dog, 'malloc-who-never-frees', cursor),
  'act-4': scene('packet-sea', 'man-in-the-middle', letter('From: admin'), cursor),
  'act-5': [
    ...scene('the-stack', 'recursion-the-recursive'),
    outside(machine('whoami: cursor')),
    ...scene('the-stack', cursor),
  ],
  'eternal-uptime': [
    ...scene('ring-zero', crowd),
    outside((sway) => [machine('up 4031 days, load 0.00')(sway), tape]),
    { place: 'home-directory', subject: letter('All is well.'), pose: 'cheer' },
  ],
  'clean-install': [
    outside(machine('', IRON)),
    outside(machine('Hello, world.', CYAN)),
    { place: 'home-directory', subject: dog, pose: 'sit' },
  ],
  'open-source': [
    ...scene('ring-zero', 'kernel-panic'),
    { place: 'packet-sea', subject: crowd, pose: 'cheer' },
    outside(machine('logout', IRON)),
  ],
  'undefined-behaviour': [
    ...scene('dev-null', 'kernel-panic'),
    { place: 'packet-sea', subject: lighthouse, pose: null },
    { place: 'packet-sea', subject: lighthouse, pose: 'sit' },
  ],
};
