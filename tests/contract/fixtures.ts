import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

export const goldenPath = ({ id, rulesVersion }) => `${FIXTURES}/golden/${id}.rules-${rulesVersion}.json`;
