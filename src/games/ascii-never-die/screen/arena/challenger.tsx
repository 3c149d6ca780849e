/** The start page's answer to an Arena link: who it is, or why it cannot be used. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { arenaText } from '../../../../locales/generated/ascii-never-die/arena.ts';
import { RED } from '../art/inks.ts';
import { COLOSSEUM } from '../art/lands.ts';
import { backdrop } from '../scene/pieces.ts';
import { heroActor } from '../scene/players.ts';
import { Theatre } from '../scene/theatre.tsx';
import { Panel } from '../widgets/frames.tsx';
import { CardLabel, outfitOn } from './card.tsx';
import { awaitedRival, readChallenge, type Challenge } from './challenge.ts';

export function Challenger({ link }: { link: string }): JSX.Element | null {
  const [challenge, setChallenge] = useState<Challenge | null>(null);
  useEffect(() => {
    readChallenge(link).then((read) => {
      awaitedRival.value = 'rival' in read ? read.rival : null;
      setChallenge(read);
    }, reportError);
  }, [link]);
  if (!challenge) return null;
  return (
    <div class="terminal inset">
      {'rival' in challenge ? (
        <Panel title={arenaText().challenge}>
          <div class="postcard low">
            <Theatre
              label={challenge.rival.name}
              rows={23}
              scene={[
                backdrop({ place: 'arena', land: COLOSSEUM, beat: 0 }),
                heroActor({
                  outfit: { ...outfitOn(challenge.rival), cloth: RED },
                  pose: 'cheer',
                  column: 0,
                  facesLeft: true,
                }),
              ]}
            />
          </div>
          <CardLabel card={challenge.rival} />
          <p class="amber">{arenaText().answer}</p>
        </Panel>
      ) : (
        <Panel title={<span class="red">{arenaText().refused}</span>}>
          <p role="alert">{challenge.refusal()}</p>
        </Panel>
      )}
    </div>
  );
}
