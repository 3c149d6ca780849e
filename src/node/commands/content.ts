import type { Command } from 'commander';
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import { print } from '../terminal.ts';

async function content(id: string): Promise<void> {
  const { tables } = await loadGame(id);
  await print(JSON.stringify(tables, null, 2));
}

export function addContent(program: Command): void {
  program
    .command('content')
    .description("print a game's tables as one JSON object, a key a table")
    .argument('<game>', GAME_IDS.join(', '))
    .addHelpText('after', '\nAny part of the output, with its figures changed, is a file for "sim --tuning".')
    .action(content);
}
