/** A Draft's cards: those on offer, and those in hand. */
import type { JSX } from 'preact';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { SkillId } from '../../content/skills.ts';
import type { DraftCard, DraftView } from '../../protocol.ts';
import { bonusList } from '../../text/names.ts';
import { SLOT_SIGILS } from '../art/sigils.ts';
import { useDesk, useGame } from '../desk.ts';
import { EffectNote } from '../fight/effects.tsx';
import { castingInTrial, gistOf } from '../rules/bench.ts';
import { Sigil } from '../rules/skill-facts.tsx';
import { Lead } from '../trial/lead.tsx';
import { TRIAL_SOUNDS } from '../trial/sounds.ts';
import { UniqueLabel } from '../uniques/unique-label.tsx';
import { Button } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Panel } from '../widgets/frames.tsx';

function SkillFace({ id, draft }: { id: SkillId; draft: DraftView }): JSX.Element {
  const { tables } = useGame();
  const words = trialsText().draft;
  const casting = castingInTrial(draft, tables)({ skill: id, when: 'always', percent: 0 }, -1);
  const { inflicts, grants } = casting.skill;
  return (
    <span class="grow item pictured">
      <span class="glyph-art">
        <Sigil id={id} />
      </span>
      <span>
        <b>{contentText().skills[id].name}</b>{' '}
        <span class="dim">{words.cooldown({ rounds: casting.cooldown })}</span>
        <br />
        <FactLine facts={gistOf(casting, tables)} />
        <small>{[inflicts, grants].map((effect) => effect && <EffectNote id={effect} />)}</small>
      </span>
    </span>
  );
}

function CardFace({ card, draft }: { card: DraftCard; draft: DraftView }): JSX.Element {
  const { tables } = useGame();
  const words = trialsText().draft;
  if (card.kind === 'unique')
    return (
      <span class="grow rows">
        <UniqueLabel id={card.id} note={words.unique} brings={card.brings} />
        {card.brings && (
          <SkillFace id={card.brings} draft={{ ...draft, uniques: [...draft.uniques, card.id] }} />
        )}
      </span>
    );
  if (card.kind === 'gear')
    return (
      <span class="grow item pictured">
        <b class="glyph-art cyan" aria-hidden="true">
          {SLOT_SIGILS[tables.bases[card.id].slot]}
        </b>
        <span>
          <b class="cyan">{contentText().bases[card.id]}</b>
          <br />
          {bonusList(tables.draftGear[card.id])} <small>{words.gear[card.id]}</small>
        </span>
      </span>
    );
  return <SkillFace id={card.id} draft={draft} />;
}

export function Offer({ draft }: { draft: DraftView }): JSX.Element {
  const { send } = useGame();
  const { soundtrack } = useDesk();
  const words = trialsText().draft;
  const deal = `${draft.stage}/${draft.picks}`;
  const guard = usePressGuard(deal);
  const pick = (card: number): void => {
    if (!guard.admit()) return;
    soundtrack.play([TRIAL_SOUNDS.pick]);
    send({ type: 'pick', card });
  };
  return (
    <div class="offer" key={deal}>
      <Lead class="green">{words.pick({ n: draft.picks })}</Lead>
      <ul class="rows" aria-label={words.offer}>
        {draft.offer.map((card, place) => (
          <li>
            <Button look="row" off={!guard.ready.value} press={() => pick(place)}>
              <CardFace card={card} draft={draft} />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What is held and not in a rule: the rules show the rest. */
export function Hand({ draft }: { draft: DraftView }): JSX.Element | null {
  const { skills, gear, uniques, rules } = draft;
  const cards: DraftCard[] = [
    ...skills
      .filter((id) => rules.every(({ skill }) => skill !== id))
      .map((id) => ({ kind: 'skill' as const, id })),
    ...gear.map((id) => ({ kind: 'gear' as const, id })),
    ...uniques.map((id) => ({ kind: 'unique' as const, id })),
  ];
  if (cards.length === 0) return null;
  return (
    <Panel title={trialsText().draft.hand}>
      <ul class="stack" aria-label={trialsText().draft.hand}>
        {cards.map((card) => (
          <li>
            <CardFace card={card} draft={draft} />
            {card.kind === 'skill' && <b class="tag amber">{trialsText().draft.unruled}</b>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
