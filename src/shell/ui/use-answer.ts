import { useEffect, useState } from 'preact/hooks';

interface Outcome<Answer> {
  answer?: Answer;
  error?: Error;
}

/** The answer to a question that takes time. The last one stands until the next has come. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[]): Outcome<Answer> {
  const [outcome, setOutcome] = useState<Outcome<Answer>>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setOutcome({ answer }),
      (error: unknown) => wanted && setOutcome({ error: error instanceof Error ? error : Error(`${error}`) }),
    );
    return () => void (wanted = false);
  }, inputs);
  return outcome;
}
