/** The installed `holdout serve`. Call `useServers` once, at the top of a test file. */
import { installHoldout } from '../../cli/installed.ts';
import { serverIn } from './server.ts';

export function useServers() {
  const holdout = installHoldout();
  const serve = (...flags: string[]) => serverIn(holdout.start('serve', '--port', '0', ...flags));
  return { holdout, serve };
}
