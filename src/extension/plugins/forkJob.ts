import { fork } from 'node:child_process';
import type { JobReply, JobRequest } from '../../api/plugin/runJob';
import { InputError } from '../../core/base';
import type { Project } from '../../core/io/project';
import { cliOf } from '../cli';
import type { Services } from '../services';

interface Run extends Pick<JobRequest, 'text' | 'job'> {
  readonly project: Project;
  readonly signal: AbortSignal;
  print(text: string): void;
}

/**
 * Runs a plug-in's filter, command or importer in a process of its own, and gives its encoded Change.
 * Whatever it does there, it cannot hold up VS Code, and it can be stopped at once.
 */
export function forkJob(
  { context }: Services,
  { project, text, job, signal, print }: Run,
): Promise<string> {
  const { root, catalog } = project;
  if (!catalog.plugins) throw new InputError("The project's plug-ins are not loaded.");
  const { script, env } = cliOf(context);
  const child = fork(script, ['plugin-job'], {
    cwd: root,
    env: { ...process.env, ...env },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    killSignal: 'SIGKILL',
    signal,
  });
  return new Promise<string>((resolve, reject) => {
    child.on('message', (reply: JobReply) => {
      if ('print' in reply) print(reply.print);
      else if ('change' in reply) resolve(reply.change);
      else reject(new InputError(reply.problem));
    });
    child.on('error', reject);
    child.on('close', (code, cause) =>
      reject(
        new InputError(
          `The plug-in's process ended early (${cause ?? `exit code ${code}`}). The level is unchanged.`,
        ),
      ),
    );
    child.send({ root, catalog, text, job } satisfies JobRequest);
  }).finally(() => child.kill('SIGKILL'));
}
