import { expect, test } from 'vitest';
import { resolveTables } from '../../../../src/engine/tuning.ts';
import { game } from '../../../../src/games/northbound/game.ts';
import { releaseText } from '../../../support/release.ts';

test('a match from the release keeps every figure that it had', () => {
  const oldFigures = game.migrations.map(({ figures = {} }) => figures);
  expect(resolveTables(game, {}, oldFigures)).toMatchObject(
    JSON.parse(releaseText('content/northbound.json.gz')),
  );
});
