import { useState } from 'preact/hooks';
import { explainFault } from '../../../../kit/server.ts';
import { faultIn } from '../../../../net/http.ts';

interface Request {
  busy: boolean;
  /** Why the last one failed, in the player's words, or nothing. */
  failure: string;
  make(request: () => Promise<unknown>): void;
  dismiss(): void;
}

export function useRequest(): Request {
  const [state, setState] = useState({ busy: false, failure: '' });
  const dismiss = (): void => setState({ busy: false, failure: '' });
  const make = (request: () => Promise<unknown>): void => {
    if (state.busy) return;
    setState({ busy: true, failure: '' });
    request().then(dismiss, (error: unknown) =>
      setState({ busy: false, failure: explainFault(faultIn(error)) }),
    );
  };
  return { ...state, make, dismiss };
}
