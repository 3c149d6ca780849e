/** How the tree's branches and nodes are drawn. */
import type { JSX } from 'preact';
import type { BranchId, NodeId } from '../../content/reboot.ts';

/** A branch is a directory, whose name is the same in every language. */
export const BRANCH_LOOKS: Record<BranchId, { path: string; tone: string }> = {
  boot: { path: '/boot', tone: 'green' },
  shell: { path: '/bin', tone: 'cyan' },
  cron: { path: '/cron', tone: 'violet' },
  disk: { path: '/mnt', tone: 'amber' },
  root: { path: '/root', tone: 'red' },
};

/** Five glyphs wide and three high. */
// prettier-ignore
const PICTURES: Record<NodeId, string> = {
  'warm-cache': ' ) )\n[_$_]\n"""""', symlinks: 'o---.\n    |\n@<--\'', 'mail-order': '.___.\n|\\_/|\n|___|',
  prefetch: '\\ \\ \\\n > >>\n/ / /', 'fast-boot': '=|\\\n=| \\_\n=|__)', hibernate: 'Zz\n(o.o)\n(___)',
  'sixth-rule': '4 ---\n5 ---\n6 ==>', 'dual-boot': 'A   B\n \\ /\n (|)', 'multiple-inheritance': ' /A\\\nB   C\n \\@/',
  'shell-history': '  ^\n /|\\\n$ !!', 'early-access': '.---.\n|0.9|\n\'-b-\'', 'seventh-rule': '5 ---\n6 ---\n7 ==>',
  'auto-restart': ', | .\n| \' |\n`---\'', undelete: ' _^_\n|RIP|\n|_|_|', 'nightly-build': '* ,-\n (  .\n. `-',
  'auto-push': ' vvv\n[===]\n[===]', 'assume-yes': 'y y y\ny y y\n[Y/n]', 'auto-assign': '[x]--\n[x]--\n[x]--',
  'good-entropy': '.---.\n|:::|\n\'---\'', 'expansion-slot': '[*]=\n[*]=\n[+]==', 'off-site-backup': ' .-.\n(_^_)\n  |',
  'site-licence': '|~~~|\n|~(*)\n\'--/\\', journaling: '@---.\n@ +1|\n@---\'', 'in-place-upgrade': ' /^\\\n |+|\n=====',
  'man-pages': '__ __\n|=|=|\n\'-^-\'', 'hot-reload': ' ( )\n,-->.\n`<--\'', 'stack-pointer': '  [_]\n->[#]\n  [_]',
  'pro-edition': '* * *\n[PRO]\n \\_/', 'unlocked-multiplier': ' ,-.\n |\n[x99]', sudo: '\\^^^/\n| # |\n\'---\'',
};

export function NodePicture({ id }: { id: NodeId }): JSX.Element {
  return (
    <b class="glyph-art node-picture" aria-hidden="true">
      {PICTURES[id]}
    </b>
  );
}
