#!/usr/bin/env node
/** The `holdout` command. */
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../sim/refusal.ts';
import { addContent } from './commands/content.ts';
import { addServe } from './commands/serve.ts';
import { addSim } from './commands/sim.ts';
import { addVerify } from './commands/verify.ts';
import { complain, watchOutput } from './terminal.ts';

function createProgram(): Command {
  const program = new Command('holdout')
    .description(`${manifest.description}\nWith no command, it serves the app.`)
    .version(manifest.version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the help for a command')
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) });
  for (const add of [addServe, addSim, addVerify, addContent]) add(program);
  return program;
}

/** Commander's own default command would take a misspelt command for an argument of `serve`. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  return first === undefined || /^--(port|host)(=|$)/.test(first) ? ['serve', ...args] : args;
}

/** `npm run` moves to the checkout's root, but a file name means what it meant where it was typed. */
function returnToCallersFolder(): void {
  const { npm_package_name: name, npm_lifecycle_event: script, INIT_CWD: folder } = process.env;
  if (name === manifest.name && script === 'holdout' && folder) process.chdir(folder);
}

watchOutput();
returnToCallersFolder();
try {
  await createProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode;
  else if (error instanceof Refusal) complain(error.message);
  else throw error;
}
