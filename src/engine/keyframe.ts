/** A keyframe is a whole run at one moment, and its place in the log. */
import * as v from 'valibot';
import { decode, encode } from '../sim/encoding.ts';
import { hash } from '../sim/hash.ts';
import { parse, Refusal } from '../sim/refusal.ts';
import { count, seed } from '../sim/schemas.ts';
import { deflateKeyframe, inflateKeyframe } from './keyframe-bytes.ts';

const momentSchema = v.object({
  /** The version that wrote the state. */
  rulesVersion: count,
  /** The version whose figures the run keeps, if that is an earlier one. */
  begunUnder: v.optional(count),
  seed,
  tick: count,
  /** How many commands had been accepted. */
  entries: count,
  /** For each seat, the bot that holds it. */
  bots: v.array(v.nullable(v.string())),
  speedPercent: count,
  slowestPercent: count,
  setup: v.unknown(),
  state: v.unknown(),
});

export type Moment = v.InferOutput<typeof momentSchema>;

/** Format 1 holds a moment's encoding as it is, and format 2 deflates it. */
const FORMAT = { plain: 1, deflated: 2 };

/** Every format has these fields, so that one from a later app is known as such. */
export const keyframeSchema = v.object({
  kind: v.literal('holdout-keyframe'),
  format: v.pipe(count, v.minValue(1)),
  tick: count,
  entries: count,
  /** Of `bytes` as they are stored. */
  checksum: v.string(),
  bytes: v.custom<Uint8Array>((input) => input instanceof Uint8Array),
});

export type Keyframe = v.InferOutput<typeof keyframeSchema>;

export function seal(moment: Moment): Keyframe {
  const plain = encode(moment);
  const deflated = deflateKeyframe(plain);
  const [format, bytes] = deflated ? [FORMAT.deflated, deflated] : [FORMAT.plain, plain];
  const { tick, entries } = moment;
  return { kind: 'holdout-keyframe', format, tick, entries, checksum: hash(bytes), bytes };
}

export function unseal({ format, bytes, checksum }: Keyframe): Moment {
  if (format > FORMAT.deflated)
    throw new Refusal({ code: 'newerFormat', subject: 'keyframe', format, known: FORMAT.deflated }, 'newer');
  if (hash(bytes) !== checksum) throw new Refusal({ code: 'badKeyframe' });
  return parse(momentSchema, decode(format === FORMAT.plain ? bytes : inflateKeyframe(bytes)), 'keyframe');
}

/**
 * Which keyframes to drop, by their ticks in rising order, to leave `most`. The first and the last two
 * always stay, and the rest are thinned where they lie closest.
 */
export function surplusKeyframes(ticks: readonly number[], most: number): number[] {
  const kept = [...ticks];
  const surplus: number[] = [];
  const gapWithout = (index: number): number => (kept[index + 1] ?? 0) - (kept[index - 1] ?? 0);
  while (kept.length > Math.max(most, 3)) {
    let closest = 1;
    for (let index = 2; index < kept.length - 2; index++) {
      if (gapWithout(index) < gapWithout(closest)) closest = index;
    }
    surplus.push(...kept.splice(closest, 1));
  }
  return surplus;
}
