/** The player's moves with their figures, and both sides' perks. */
import type { JSX } from 'preact';
import { joinSentences } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { hudText } from '../../../../locales/generated/gladiator/hud.ts';
import { panelsText as text } from '../../../../locales/generated/gladiator/panels.ts';
import { fill } from '../../../../locales/message.ts';
import { TICKS_PER_SECOND, type Tables } from '../../content/tables.ts';
import { kitOf, type Kit, type KitMove } from '../../protocol-kit.ts';
import { otherSide, type View } from '../../protocol-view.ts';
import { fighterWords, opponentWords } from '../../text/content.ts';
import { controlFace } from '../hud/control-faces.ts';
import { PerkList } from '../hud/perks.tsx';
import './panels.css';
import { Signs } from './signs.tsx';

const LISTED = {
  bout: ['light', 'guard', 'own'],
  duel: ['light', 'guard', 'own', 'heavy', 'dodge'],
} as const;
type Listed = (typeof LISTED.duel)[number];

/** With the moves that follow by themselves. */
function damageOf(kit: Kit, { damage, next }: KitMove): number {
  return damage + (next ? damageOf(kit, kit.moves[next]) : 0);
}

function factsOf(control: Listed, kit: Kit): { figures: string[]; uses: string[] } {
  const use = text().uses[control];
  if (control === 'dodge') return { figures: [], uses: [use] };
  if (control === 'guard') return { figures: [], uses: kit.parryTicks > 0 ? [use, text().parries] : [use] };
  const move = kit.buttons[control];
  const damage = damageOf(kit, move);
  return {
    figures: [
      ...(damage > 0 ? [text().damage({ damage })] : []),
      text().windUp({ seconds: move.windUpTicks / TICKS_PER_SECOND }),
    ],
    uses: move.hold ? [fill(text().holds[move.hold], { seconds: move.holdSeconds }), use] : [use],
  };
}

export function PausePanel({ view, tables }: { view: View; tables: Tables }): JSX.Element {
  const [own, other] = [view.fighters[view.side], view.fighters[otherSide(view.side)]];
  const kit = kitOf(tables, own);
  const [fighter, named] = [fighterWords(other.fighter), other.opponent && opponentWords(other.opponent)];
  return (
    <>
      <h3 class="eyebrow">
        {text().moves} · {fighterWords(own.fighter).name}
      </h3>
      <ul class="glad-moves">
        {LISTED[view.view].map((control) => {
          const { name, icon } = controlFace(control, own.fighter, tables);
          const { figures, uses } = factsOf(control, kit);
          return (
            <li key={control} class={`glad-${control}`}>
              <Icon path={icon} />
              <p>
                <b>{name}</b> {figures.join(' · ')}
              </p>
              <p>{joinSentences(uses)}</p>
            </li>
          );
        })}
      </ul>
      <PerkList title={hudText().yourPerks} perks={own.perks} tables={tables} />
      <h3 class="eyebrow">
        {text().opponent} · {(named ?? fighter).name}
      </h3>
      <p class="glad-foe">{named?.rumour ?? fighter.blurb}</p>
      <PerkList title={hudText().theirPerks} perks={other.perks} tables={tables} />
      <Signs view={view.view} />
    </>
  );
}
