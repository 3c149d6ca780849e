import { useEffect, useState } from 'preact/hooks';

export const MINUTE_MS = 60_000;

/** The time, which moves on at each whole minute, and so at midnight. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setTimeout(() => setNow(Date.now()), MINUTE_MS - (now % MINUTE_MS));
    return () => clearTimeout(timer);
  }, [now]);
  return now;
}
