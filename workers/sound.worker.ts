/** Synthesises a game's sounds and notes off the page's thread. */
import { expose, transfer } from 'comlink';
import { synthesise, type SampleSpec } from '../src/kit/audio/synthesis.ts';

expose((spec: SampleSpec) => {
  const samples = synthesise(spec);
  return transfer(samples, [samples.buffer]);
});
