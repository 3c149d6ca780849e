/** A workload's end of `Contender`: it does the jobs that it is asked for, and times them in processor time. */
export function serve(jobs: Record<string, (amount: number) => unknown>) {
  process.on('message', ({ job, amount }) => {
    const before = process.cpuUsage();
    const result = jobs[job](amount);
    const { user, system } = process.cpuUsage(before);
    process.send({ result, ms: (user + system) / 1000 });
  });
  process.on('disconnect', () => process.exit());
  process.send('ready');
}
