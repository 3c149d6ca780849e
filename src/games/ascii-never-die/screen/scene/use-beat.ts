import { useEffect, useState } from 'preact/hooks';
import { settings } from '../../../../kit/settings.ts';
import { BEAT_MS } from '../desk.ts';

/** A beat for pictures that the run does not drive. It rests while the page is hidden. */
export function useBeat(): number {
  const [beat, setBeat] = useState(0);
  const still = settings.value.reducedMotion;
  useEffect(() => {
    let timer: ReturnType<typeof setInterval> | undefined;
    const follow = (): void => {
      clearInterval(timer);
      if (!still && !document.hidden) timer = setInterval(() => setBeat((last) => last + 1), BEAT_MS);
    };
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', follow);
    };
  }, [still]);
  return beat;
}
