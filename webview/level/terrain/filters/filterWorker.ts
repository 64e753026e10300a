import { statementFor } from '../../../../src/api/plugin/inView';
import { emptyLevel, type Level } from '../../../../src/core/model/level';
import { Endpoint } from '../../../../src/core/base';
import { bundleUrl, projectFiles } from '../../../shell/host';
import type { FilterRunner } from './filterSession';
import { encodeUpdate, withUpdate } from './levelUpdate';
import type { FilterJob, PageMethods, WorkerMethods } from './messages';

let ownScript: Blob | undefined;
let latest: { plugins: string; url: string } | undefined;

/** A webview can start a worker only from a blob. It begins with the plug-ins, for their generator nodes. */
async function scriptUrl(plugins: string): Promise<string> {
  ownScript ??= await (await fetch(bundleUrl('filter.worker.js'))).blob();
  if (latest?.plugins === plugins) return latest.url;
  if (latest) URL.revokeObjectURL(latest.url);
  const url = URL.createObjectURL(new Blob([plugins, ownScript], { type: 'text/javascript' }));
  latest = { plugins, url };
  return url;
}

interface Connection {
  readonly url: string;
  readonly worker: Worker;
  readonly endpoint: Endpoint<WorkerMethods, PageMethods>;
  /** The level that the worker holds. */
  level: Level;
}

/** Runs filters off the main thread. The worker keeps its level, so a second run sends only edits. */
export class FilterWorker implements FilterRunner {
  private connection?: Connection;

  async run(
    level: Level,
    job: FilterJob,
    progress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<{ level: Level; bytes: number }> {
    const url = await scriptUrl(statementFor(job.catalog.plugins));
    signal.throwIfAborted();
    if (this.connection?.url !== url) this.dispose();
    const connection = (this.connection ??= this.connect(url));
    const { worker, endpoint } = connection;
    const update = encodeUpdate(connection.level, level);
    connection.level = level;
    endpoint.handle({ progress });

    // A busy worker reads no messages, so the only way to stop it is to end it.
    const stop = (): void => this.dispose();
    signal.addEventListener('abort', stop);
    const crash = new Promise<never>((_, reject) => {
      worker.onerror = ({ message }) => {
        reject(
          new Error(
            `The filter crashed (${message || 'no reason given'}). The level is unchanged.`,
          ),
        );
        stop();
      };
    });
    try {
      const { change, bytes } = await Promise.race([crash, endpoint.call('run', update, job)]);
      return { level: withUpdate(level, change), bytes };
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  dispose(): void {
    this.connection?.worker.terminate();
    this.connection?.endpoint.close();
    this.connection = undefined;
  }

  private connect(url: string): Connection {
    const worker = new Worker(url, { name: 'filter' });
    const endpoint: Connection['endpoint'] = new Endpoint(
      (packet) => worker.postMessage(packet),
      reportError,
    );
    endpoint.handle({ read: projectFiles.read, list: projectFiles.list });
    worker.onmessage = ({ data }) => void endpoint.receive(data);
    return { url, worker, endpoint, level: emptyLevel };
  }
}
