/** Tells a screen reader what each move did, and how things then stand. */
import { signal } from '@preact/signals';
import { joinSentences } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/ancient-relics/content.ts';
import { hudText } from '../../../../locales/generated/ancient-relics/hud.ts';
import { spokenText as text } from '../../../../locales/generated/ancient-relics/spoken.ts';
import type { Beat } from '../../protocol-script.ts';
import type { View } from '../../protocol-view.ts';
import { goalWords, guardianWords, placeWords, relicsIn, vitalsWords } from '../../text/board.ts';
import { actWords, charmWords, guardianName, laidWords, relicName } from '../../text/content.ts';
import type { Readings } from './readings.ts';

/** A cascade is told once, as a whole. */
function clearingOf(beats: readonly Beat[]): string[] {
  const waves = beats.filter((beat) => beat.type === 'cleared');
  if (waves.length === 0) return [];
  const relics = relicsIn(waves.flatMap((wave) => wave.gone));
  const points = waves.reduce((sum, wave) => sum + wave.points, 0);
  return [
    relics && text().cleared({ relics }),
    waves.length > 1 ? text().cascade({ waves: waves.length }) : '',
    text().points({ points }),
  ];
}

/** Where the specials that a move made have come to rest. */
function madeIn(beats: readonly Beat[], { cells }: View): string[] {
  const made = beats.flatMap((beat) => (beat.type === 'cleared' ? beat.made : []));
  return made.flatMap(({ piece: { id, special } }) => {
    const cell = cells.findIndex(({ piece }) => piece?.id === id);
    return special && cell >= 0
      ? text().made({ special: laidWords(special).name, place: placeWords(cell) })
      : [];
  });
}

function newsOf(beat: Beat): string {
  switch (beat.type) {
    case 'slain':
      return text().slain({ name: guardianName(beat.kind) });
    case 'acted':
      return text().acted({ name: guardianName(beat.kind), act: actWords(beat.act, beat.amount) });
    case 'hurt':
      return text().hurt(beat);
    case 'forfeited':
      return text().forfeited[beat.what](beat);
    case 'changed':
      return beat.cause === 'doom' ? text().doom : '';
    case 'shuffled':
      return text().shuffled;
    case 'power-ready':
      return text().charged;
    case 'revived':
    case 'enraged':
      return hudText()[beat.type];
    case 'room-cleared':
      return hudText().roomCleared;
    case 'room-entered':
      return text().entered({ room: beat.room, door: contentText().doors[beat.door] });
    case 'charm-taken':
      return text().took({ charm: charmWords(beat.charm).name });
    default:
      return '';
  }
}

export class Narrator {
  /** `count` tells two sayings of the same words apart. */
  readonly saying = signal({ words: '', count: 0 });
  private beats: Beat[] = [];

  constructor(private readonly readings: Readings) {}

  say(words: string): void {
    this.saying.value = { words, count: this.saying.peek().count + 1 };
  }

  hear(beat: Beat): void {
    this.beats.push(beat);
  }

  settle(view: View): void {
    const { beats } = this;
    const lines = [
      ...clearingOf(beats),
      ...madeIn(beats, view),
      ...beats.map(newsOf),
      ...this.standingOf(view),
    ];
    this.beats = [];
    this.say(joinSentences(lines));
  }

  private standingOf({
    tomb,
    goals,
    movesLeft,
    players,
    turn,
    score,
    favoured,
    cells,
    phase,
  }: View): string[] {
    const { readings } = this;
    const isDuo = players.length > 1;
    const scores = isDuo
      ? players.map((player, seat) => text().scoreOf({ name: readings.nameOf(seat), score: player.score }))
      : [text().score({ score })];
    return [
      ...(tomb ? [vitalsWords(tomb), ...tomb.guardians.map(guardianWords)] : scores),
      ...goals.map(goalWords),
      ...cells.map(({ piece }, cell) =>
        piece?.curse ? text().curse({ moves: piece.curse, place: placeWords(cell) }) : '',
      ),
      favoured ? text().favoured({ relic: relicName(favoured) }) : '',
      movesLeft === null ? '' : text()[isDuo ? 'turnsLeft' : 'movesLeft']({ left: movesLeft }),
      isDuo && phase === 'move' ? readings.turnWords(turn) : '',
    ];
  }
}
