import { Endpoint, messageOf, type Files, type Packet } from '../../src/core/base';
import type { HostMethods, ViewMethods } from '../../src/core/protocol';

const api = acquireVsCodeApi();

export const host: Endpoint<HostMethods, ViewMethods> = new Endpoint(
  (packet) => api.postMessage(packet),
  (error) => host.tell('log', 'error', messageOf(error)),
);

window.addEventListener('message', ({ data }: MessageEvent<Packet>) => {
  if (data instanceof Object && ('method' in data || 'replyTo' in data)) void host.receive(data);
});

/** The project's files, unsaved edits included, by paths relative to its root. */
export const projectFiles: Files = {
  read: (path) => host.call('readFile', path).then((bytes) => bytes ?? undefined),
  list: (path) => host.call('listFolder', path),
};

/** The address of a file in `dist/webview`. */
export const bundleUrl = (name: string): string =>
  `${document.body.dataset.bundles!.replace(/\/$/, '')}/${name}`;
