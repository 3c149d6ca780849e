import type { Stress } from '../../../kit/about.ts';
import type { Recorder } from './recorder.ts';

/** Where play meets the profiler. While it is off, play pays for nothing but a look at `recorder`. */
export const probe: { recorder: Recorder | null; stress: Stress | null } = { recorder: null, stress: null };
