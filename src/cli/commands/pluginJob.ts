import { once } from 'node:events';
import type { Command } from 'commander';
import type { JobReply, JobRequest } from '../../api/plugin/runJob';
import { messageOf } from '../../core/base';
import { encodeChange } from '../../core/records';

async function serve(command: Command): Promise<void> {
  if (!process.send) command.error('error: only the extension runs this.');
  const reply = (message: JobReply): void => void process.send!(message);
  // The extension ends this process once it has the answer, unless it has ended first itself.
  process.on('disconnect', () => process.exit());
  const [[request], { runJob }] = await Promise.all([
    once(process, 'message') as Promise<[JobRequest]>,
    import('../../api/plugin/runJob'),
  ]);
  await runJob(request, (print) => reply({ print })).then(
    (change) => reply({ change: encodeChange(change) }),
    (error: unknown) => reply({ problem: messageOf(error) }),
  );
}

/** The extension forks this for a plug-in's filter, command or importer, which then cannot hold it up. */
export function addPluginJob(program: Command): void {
  program.command('plugin-job', { hidden: true }).action((_, command: Command) => serve(command));
}
