/** The frames down to the next checkpoint, drawn as a stack trace: rooms that are cleared, the hero as @, and the chest. */
import type { JSX } from 'preact';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { useGame } from '../desk.ts';
import './stack.css';

export function Trace(): JSX.Element {
  const { view, tables } = useGame();
  const { record, fromDepth, descent, unwound } = view.stack;
  const { fightsPerFrame, framesPerCheckpoint } = tables.stack;
  const words = livesText().stack.frames;
  const depths = Array.from({ length: framesPerCheckpoint }, (_, index) => fromDepth + index);
  const roomsOf = (depth: number): string[] =>
    Array.from({ length: fightsPerFrame }, (_, before) => {
      const ahead = descent ? (depth - descent.depth) * fightsPerFrame + before + 1 - descent.room : 1;
      if (ahead <= 0) return ahead === 0 ? '[@]' : '[.]';
      return before < fightsPerFrame - 1 ? '[?]' : depth === depths.at(-1) ? '[$]' : '[!]';
    });
  const standingOf = (depth: number): [tone: string, note: string] => {
    if (depth === descent?.depth) return ['amber here', words.here];
    if (!descent && unwound?.foe && depth === unwound.depth) return ['red', words.unwound];
    if (depth <= record) return ['green', depth === record ? words.record : words.cleared];
    return ['dim', depth === depths.at(-1) ? words.checkpoint : ''];
  };
  return (
    <ol class="trace" aria-label={words.title}>
      {depths.map((depth, index) => {
        const [tone, note] = standingOf(depth);
        return (
          <li key={depth} class={tone} style={{ '--depth': index }}>
            <b>#{depth}</b>{' '}
            <b class="sigil" aria-hidden="true">
              {roomsOf(depth).join('-')}
            </b>{' '}
            <span>{note}</span>
          </li>
        );
      })}
    </ol>
  );
}
