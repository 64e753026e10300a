import type { WebSocket } from 'ws';
import { messageOf } from '../../core/base';
import {
  parsePlayerMessage,
  type LinkedLevel,
  type LinkedPlayer,
  type LinkFeed,
} from '../../core/io/link';
import { sameValue } from '../../core/records';

/** A game that says more than this in a second is not listened to for the rest of that second. */
const MESSAGES_PER_SECOND = 1000;

export interface GameListener {
  moved(): void;
  problem(message: string): void;
}

/** One connection. At most one message is on its way, so a game that does not read costs nothing more. */
export class LinkedGame {
  player?: LinkedPlayer;
  private waiting?: LinkedLevel;
  private isSending = false;
  private heard = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly feed: LinkFeed,
    private readonly listener: GameListener,
  ) {
    const refill = setInterval(() => {
      this.heard = 0;
      socket.resume();
    }, 1000);
    socket.on('close', () => clearInterval(refill));
    socket.on('error', ({ message }) => listener.problem(`A game was disconnected. ${message}`));
    socket.on('message', (data) => this.hear(String(data)));
  }

  show(level: LinkedLevel): void {
    this.waiting = level;
    if (!this.isSending) void this.send();
  }

  private async send(): Promise<void> {
    const { socket } = this;
    this.isSending = true;
    while (this.waiting && socket.readyState === socket.OPEN) {
      const level = this.waiting;
      this.waiting = undefined;
      try {
        const bytes = await this.feed.next(level);
        if (bytes) await new Promise((sent) => socket.send(bytes, sent));
      } catch (error) {
        this.listener.problem(`The game keeps the level as it was. ${messageOf(error)}`);
      }
    }
    this.isSending = false;
  }

  private hear(text: string): void {
    if (++this.heard > MESSAGES_PER_SECOND) return this.socket.pause();
    const player = parsePlayerMessage(text, this.feed.axes);
    if (!player || sameValue(player, this.player)) return;
    this.player = player;
    this.listener.moved();
  }
}
