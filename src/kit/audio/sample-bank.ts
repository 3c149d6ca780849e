/** Keeps each sample once it is made. When it is full, those that have gone longest unplayed give way. */
import { secondsOf } from './recipe.ts';
import { synthesise, type SampleSpec } from './synthesis.ts';

const MOST_BANK_BYTES = 40e6;

export type Receiver = (samples: Float32Array<ArrayBuffer>) => void;

export interface Synthesiser {
  synthesise(spec: SampleSpec, receive: Receiver): void;
}

/** For the few short sounds of the menus, which are made sooner than a worker starts. */
const ON_THE_PAGE: Synthesiser = { synthesise: (spec, receive) => receive(synthesise(spec)) };

type Use = (buffer: AudioBuffer) => void;

interface Entry {
  bytes: number;
  buffer?: AudioBuffer;
  waiting: Use[];
}

export class SampleBank {
  /** The one that was used last comes last. */
  private readonly entries = new Map<string, Entry>();
  private bytes = 0;
  /** Layers that say the same have one number, so that a key is short, and they are written out only once. */
  private readonly numberOfWritten = new Map<string, number>();
  private readonly numberOfLayers = new WeakMap<SampleSpec['layers'], number>();

  constructor(private readonly synthesiser = ON_THE_PAGE) {}

  has(spec: SampleSpec): boolean {
    return this.entries.get(this.keyOf(spec))?.buffer !== undefined;
  }

  /** Calls `use` at once if the sample is kept, and otherwise when it has been made. */
  withSample(spec: SampleSpec, use: Use): void {
    const key = this.keyOf(spec);
    const entry = this.entries.get(key) ?? this.make(spec);
    this.entries.delete(key);
    this.entries.set(key, entry);
    this.makeRoom();
    if (entry.buffer) use(entry.buffer);
    else entry.waiting.push(use);
  }

  clear(): void {
    this.entries.clear();
    this.bytes = 0;
  }

  private keyOf({ layers, cents, sampleRate }: SampleSpec): string {
    let number = this.numberOfLayers.get(layers);
    if (number === undefined) {
      const written = JSON.stringify(layers);
      number = this.numberOfWritten.get(written) ?? this.numberOfWritten.size;
      this.numberOfWritten.set(written, number);
      this.numberOfLayers.set(layers, number);
    }
    return `${cents} ${sampleRate} ${number}`;
  }

  private make(spec: SampleSpec): Entry {
    const { layers, sampleRate } = spec;
    const bytes = Math.round(secondsOf(layers) * sampleRate) * Float32Array.BYTES_PER_ELEMENT;
    const entry: Entry = { bytes, waiting: [] };
    this.bytes += bytes;
    this.synthesiser.synthesise(spec, (samples) => {
      const buffer = (entry.buffer = new AudioBuffer({ length: samples.length, sampleRate }));
      buffer.copyToChannel(samples, 0);
      for (const use of entry.waiting.splice(0)) use(buffer);
    });
    return entry;
  }

  private makeRoom(): void {
    for (const [key, { bytes }] of this.entries) {
      if (this.bytes <= MOST_BANK_BYTES) return;
      this.entries.delete(key);
      this.bytes -= bytes;
    }
  }
}
