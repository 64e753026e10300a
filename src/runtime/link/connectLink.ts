import type { Vec3 } from '../../core/base';
import { readBaked } from '../../core/io/baked';
import type { Preset } from '../../core/io/exporting';
import { playerMessage } from '../../core/io/link';
import { UpdateReader, type LinkUpdate } from './linkUpdate';

/** As much of a WebSocket as the link uses. */
export interface LinkSocket {
  binaryType: string;
  readonly readyState: number;
  readonly bufferedAmount: number;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  send(text: string): void;
  close(): void;
}

export interface ConnectOptions {
  /** Updates come in order, and each waits until the last has been handled. */
  onUpdate(update: LinkUpdate): unknown;
  onConnection?(isConnected: boolean): void;
  /** Hears of a damaged message, and of what `onUpdate` throws. The default is the console. */
  onError?(error: unknown): void;
  /** Asks for meshes and textures too, for a game that cannot read the project's files. */
  readonly assets?: boolean;
  readonly preset?: Preset;
  /** In seconds. The default is 1. */
  readonly retryAfter?: number;
  /** For a host without a WebSocket of its own. */
  openSocket?(url: string): LinkSocket | Promise<LinkSocket>;
}

export interface Link {
  /** Shows the player in the editor. Call it as often as you like. */
  sendPlayer(feet: Readonly<Vec3>, forward?: Readonly<Vec3>): void;
  close(): void;
}

const OPEN = 1;

/** Follows the editor at `HILLFORT_LINK`, or the address that it copies, and reconnects until closed. */
export function connectLink(address: string, options: ConnectOptions): Link {
  const { assets, preset = 'gltf', retryAfter = 1, onError = console.error } = options;
  const { openSocket = (url): LinkSocket => new WebSocket(url) } = options;
  const url = new URL(address);
  url.search = `play=1&keep=1&preset=${preset}${assets ? '&assets=1' : ''}`;
  let socket: LinkSocket | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  let [isClosed, said] = [false, ''];

  async function connect(): Promise<void> {
    const opened = (socket = await openSocket(url.href));
    const reader = new UpdateReader();
    let [isConnected, isBroken] = [false, false];
    const receive = async (bytes: Uint8Array): Promise<unknown> => {
      if (isClosed || isBroken) return undefined;
      let update: LinkUpdate;
      try {
        update = await reader.read(readBaked(bytes));
      } catch (error) {
        // Later changes build on the one that failed. Reconnecting gets the whole level again.
        isBroken = true;
        opened.close();
        throw error;
      }
      return options.onUpdate(update);
    };
    opened.binaryType = 'arraybuffer';
    opened.addEventListener('open', () => {
      [isConnected, said] = [true, ''];
      options.onConnection?.(true);
    });
    opened.addEventListener('message', ({ data }) => {
      turn = turn.then(() => receive(new Uint8Array(data as ArrayBuffer))).catch(onError);
    });
    // An editor that is not there yet is no error, and "close" follows.
    opened.addEventListener('error', () => undefined);
    opened.addEventListener('close', () => {
      if (isConnected) options.onConnection?.(false);
      if (!isClosed) retry = setTimeout(() => void connect().catch(onError), 1000 * retryAfter);
    });
    if (isClosed) opened.close();
  }

  connect().catch(onError);
  return {
    sendPlayer(feet, forward) {
      const text = playerMessage({ position: [...feet], forward: forward && [...forward] });
      if (text === said || socket?.readyState !== OPEN || socket.bufferedAmount > 0) return;
      socket.send((said = text));
    },
    close() {
      isClosed = true;
      clearTimeout(retry);
      socket?.close();
    },
  };
}
