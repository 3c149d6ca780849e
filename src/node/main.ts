#!/usr/bin/env node
/** The `holdout` command. */
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../sim/refusal.ts';
import { addContent } from './commands/content.ts';
import { addInspect } from './commands/inspect.ts';
import { addModerate } from './commands/moderate.ts';
import { addServe } from './commands/serve.ts';
import { addSim } from './commands/sim.ts';
import { addVerify } from './commands/verify.ts';
import { CommandError, inEnglish } from './faults.ts';
import { complain, watchOutput } from './terminal.ts';

function createProgram(): Command {
  const program = new Command('holdout')
    .description(`${manifest.description}\nWith no command, it serves the app.`)
    .version(manifest.version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the help for a command')
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) });
  for (const add of [addServe, addSim, addVerify, addContent, addInspect, addModerate]) add(program);
  return program;
}

function argumentsFor(program: Command): string[] {
  const args = process.argv.slice(2);
  const [first, second] = args;
  // Commander's own default command would take a misspelt command for an argument of `serve`.
  const flags = program.commands.find((command) => command.name() === 'serve')?.options ?? [];
  if (first === undefined || flags.some(({ long }) => long === first.split('=')[0]))
    return ['serve', ...args];
  // Asked for help on an unknown command, it would print the whole usage and never name the fault.
  const known = program.commands.some((command) => command.name() === second);
  return first === 'help' && second !== undefined && second !== 'help' && !known ? [second] : args;
}

/** `npm run` moves to the checkout's root, but a file name means what it meant where it was typed. */
function returnToCallersFolder(): void {
  const { npm_package_name: name, npm_lifecycle_event: script, INIT_CWD: folder } = process.env;
  if (name === manifest.name && script === 'holdout' && folder) process.chdir(folder);
}

watchOutput();
returnToCallersFolder();
try {
  const program = createProgram();
  await program.parseAsync(argumentsFor(program), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode;
  else if (error instanceof CommandError) complain(error.message);
  else if (error instanceof Refusal) complain(inEnglish(error.reason));
  else throw error;
}
