import { levelFormat } from '../../../src/core/model/level';
import type { PluginJob } from '../../../src/core/protocol';
import { decodeChange, type Change } from '../../../src/core/records';
import { host } from '../../shell/host';

let tickets = 0;

/** Has the host run a plug-in's filter or command. The Change is to the level as it is stored. */
export async function runInHost(job: PluginJob, signal?: AbortSignal): Promise<Change> {
  const ticket = ++tickets;
  signal?.addEventListener('abort', () => host.tell('stopPluginJob', ticket));
  return decodeChange(levelFormat, await host.call('runPluginJob', ticket, job));
}
