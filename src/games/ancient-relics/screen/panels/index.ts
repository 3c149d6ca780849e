/** What the shell's menus show of the game, and where "Play again" leads. */
import type { RunRecord } from '../../../../engine/session.ts';
import type { ScreenModule } from '../../../../kit/screen.ts';
import { panelsText } from '../../../../locales/generated/ancient-relics/panels.ts';
import { CHAMBER_COUNT } from '../../content/chambers.ts';
import type { AncientRelics } from '../../protocol.ts';
import { Guide } from '../hud/guide.tsx';
import { ResultPanel } from './result-panel.tsx';
import { SetupPanel } from './setup-panel.tsx';

/** Null unless the run has cleared a chamber, and there is another. */
function chamberAfter({ outcome, summary }: RunRecord): number | null {
  const chamber = Number(summary.marks.chamber ?? 0);
  return outcome === 'won' && chamber > 0 && chamber < CHAMBER_COUNT ? chamber + 1 : null;
}

export const panels = {
  setupPanel: SetupPanel,
  pausePanel: Guide,
  resultPanel: ResultPanel,
  nextSetup({ setup, record }) {
    const chamber = chamberAfter(record);
    return chamber ? { ...setup, chamber } : setup;
  },
  againLabel: (record) => (chamberAfter(record) ? panelsText().nextChamber : null),
} satisfies Partial<ScreenModule<AncientRelics>>;
