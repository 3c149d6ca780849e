/** Pictures of a few glyphs. */
import type { SlotId } from '../../content/items.ts';
import { skills, type SkillId } from '../../content/skills.ts';

/** Each skill's, five glyphs wide. */
// prettier-ignore
export const SIGILS: Record<SkillId, string> = {
  'shield-bash-script': '[$]=>', shebang: '-=#!>', backdoor: '|_o|>', 'holy-checksum': '=(+)=', 'try-everything': 'a-z>>',
  traceroute: 'o-o->', 'bump-thread': '^^^^^', 'reply-all': '<<@>>', 'write-quit': '-:wq>', 'mark-and-sweep': 'x--=E',
  undo: '<-+--', backslash: '\\\\\\\\\\', 'static-shock': '-/\\/>', firewall: '[#|#]', overclock: '>>!>>', 'control-c': '-^C->',
  'flame-war': ')(^)(', 'hard-return': '<===|', autosave: '[_+_]', 'dial-up': '~#~#~', 'bit-shift': '01<<1', 'fork-bomb': ':(){}',
  'clear-screen': '[>_ ]', 'private-window': '-o-o-', 'kill-nine': '>x_x<', rollback: '<<+>>', 'mute-thread': '(-x-)',
  'magic-smoke': '.oO@)', 'percussive-maintenance': '--[#]', 'blue-screen': '[:-(]', sandbox: '\\_:_/', 'thermal-runaway': '^*^*^',
  'drop-table': '_|_|_', 'rate-limit': '|429|', 'turbo-button': '[>>>]', 'cosmic-ray': '*===>', 'force-push': '-f)))',
  'off-and-on-again': '(0|1)', 'heat-death': '*+:. ', 'remove-everything': 'rm /*',
};

export function toneOf(skill: SkillId): string {
  const { kind, magic } = skills[skill];
  return { damage: magic ? 'violet' : 'red', healing: 'green', buff: 'amber', control: 'cyan' }[kind];
}

/** Each slot's picture in a list, three glyphs each way. */
// prettier-ignore
export const SLOT_SIGILS: Record<SlotId, string> = {
  weapon: ' ^\n |\n-+-', shield: '___\n|+|\n\\_/', head: ' _\n/_\\\n|T|', body: '/V\\\n|#|\n"""', back: ' o\n/|\\\n~~~',
  hands: ',,,\n|||\n\\_/', waist: '=O=', legs: '===\n|^|\n| |', feet: '||\n|\\_\n===', neck: '\\ /\n V\n @', ring: ' *\n/ \\\n\\_/',
};
