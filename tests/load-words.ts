/** Before each unit test, the code that it imported gets its words, as it would in the app. */
import { beforeEach } from 'vitest';

// Imported late, so that a test's mocks and stubs come first.
beforeEach(async () => (await import('../src/kit/load-words.ts')).loadWords());
