/** Each skill's picture, five glyphs wide. */
import { skills, type SkillId } from '../../content/skills.ts';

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
