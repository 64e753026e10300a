import { Worker, type MessagePort } from 'node:worker_threads';
import { Endpoint, messageOf, type Files, type FolderEntry, type Packet } from '../../core/base';
import type { Catalog } from '../../core/model/catalog';
import type { LinkStatus } from './liveLink';

/** What the editor asks of the link's thread. */
export interface ThreadMethods {
  /** Listens, at an earlier link's address if that is given and free. Gives the address. */
  start(url?: string): string;
  open(file: string, text: string, catalog: Catalog): void;
  /** `change` comes from `encodeChange`. */
  changed(change: string): void;
  projectChanged(catalog: Catalog, files: readonly string[]): void;
}

/** What that thread asks of the editor. */
export interface EditorMethods {
  readFile(path: string): Uint8Array | undefined;
  listFolder(path: string): readonly FolderEntry[];
  status(status: LinkStatus): void;
  problem(message: string): void;
}

export function endpointOn<Theirs, Ours>(
  port: Worker | MessagePort,
  onError: (error: unknown) => void,
): Endpoint<Theirs, Ours> {
  const endpoint = new Endpoint<Theirs, Ours>((packet) => port.postMessage(packet), onError);
  port.on('message', (packet: Packet) => void endpoint.receive(packet));
  return endpoint;
}

export interface ThreadHost {
  /** Those of the open level's project. */
  files(): Files;
  onStatus(status: LinkStatus): void;
  onProblem(message: string): void;
  /** The thread has ended, although nobody stopped it. */
  onCrash(): void;
}

/** Runs the link in a thread of its own, so that nothing that a game does or asks for holds up the editor. */
export class LinkThread {
  readonly endpoint: Endpoint<ThreadMethods, EditorMethods>;
  private readonly worker: Worker;

  constructor(script: string, host: ThreadHost) {
    this.worker = new Worker(script);
    this.endpoint = endpointOn(this.worker, (error) => host.onProblem(messageOf(error)));
    this.endpoint.handle({
      readFile: (path) => host.files().read(path),
      listFolder: (path) => host.files().list(path),
      status: (status) => host.onStatus(status),
      problem: (message) => host.onProblem(message),
    });
    this.worker.on('error', (error) => {
      this.endpoint.close();
      host.onProblem(messageOf(error));
      host.onCrash();
    });
  }

  async stop(): Promise<void> {
    this.endpoint.close();
    await this.worker.terminate();
  }
}
