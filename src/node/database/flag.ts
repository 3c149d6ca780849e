import { Option } from 'commander';
import envPaths from 'env-paths';
import { join } from 'node:path';
import { name } from '../values.ts';

export const NO_DATABASE = 'none';
export const USUAL_DATABASE = join(envPaths('holdout', { suffix: '' }).data, 'holdout.sqlite');

export function databaseOption(): Option {
  return new Option('--database <url>', 'a SQLite file’s path, a postgres:// address, or none')
    .env('HOLDOUT_DATABASE')
    .argParser(name)
    .default(USUAL_DATABASE, 'a file in your data folder');
}
