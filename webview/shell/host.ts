import { Endpoint, messageOf, type Files, type Packet } from '../../src/core/base';
import type { HostMethods, ViewMethods } from '../../src/core/protocol';

/** These two come from the page's own script. The messages arrived while the bundle loaded. */
declare const vsCodeApi: ReturnType<typeof acquireVsCodeApi>;
declare const earlyMessages: MessageEvent<Packet>[];

export const host: Endpoint<HostMethods, ViewMethods> = new Endpoint(
  (packet) => vsCodeApi.postMessage(packet),
  (error) => host.tell('log', 'error', messageOf(error)),
);

function receive({ data }: MessageEvent<Packet>): void {
  if (data instanceof Object && ('method' in data || 'replyTo' in data)) void host.receive(data);
}

// By then the whole bundle has run, and has said what it handles.
queueMicrotask(() => {
  window.onmessage = receive;
  earlyMessages.splice(0).forEach(receive);
});

/** The project's files, unsaved edits included, by paths relative to its root. */
export const projectFiles: Files = {
  read: (path) => host.call('readFile', path).then((bytes) => bytes ?? undefined),
  list: (path) => host.call('listFolder', path),
};

/** The address of a file in `dist/webview`. */
export const bundleUrl = (name: string): string =>
  `${document.body.dataset.bundles!.replace(/\/$/, '')}/${name}`;
