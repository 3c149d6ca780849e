import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { FighterId } from '../../content/fighters.ts';
import type { LookId } from '../figures/looks.ts';
import { bustAddress } from '../figures/portraits.ts';

/** An image, since a canvas is a layer of its own, and parts the HUD round it into more: each costs every frame. */
export function PlateFace({ fighter, look }: { fighter: FighterId; look: LookId }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const side = frame.current?.clientWidth;
    if (side) void bustAddress(fighter, look, side).then(setAddress);
  }, [fighter, look]);
  return (
    <span ref={frame} class="glad-face">
      {address && <img src={address} alt="" />}
    </span>
  );
}
