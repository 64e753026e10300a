import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Project } from '../../core/io/project';
import type { LoadDraco } from '../../core/io/models';
import type { DecodeWebp } from '../../core/io/bakedAssets';
import { foldName, InputError, isInside, type Files } from '../../core/base';
import type { Catalog } from '../../core/model/catalog';
import { sameValue } from '../../core/records';
import type { Level } from '../../core/model/level';
import { resolveScene } from '../../core/scene/level';
import { nativeChecksum } from '../bakedFiles';
import { LinkedGame } from './linkedGame';
import {
  LinkFeed,
  linkOptionsOf,
  type LinkedLevel,
  type LinkedPlayer,
  type LinkOptions,
} from '../../core/io/link';

const LOOPBACK = '127.0.0.1';
const MAX_GAMES = 8;
const MAX_MESSAGE_BYTES = 1024;
/** The listener hears of the games at most this often, in milliseconds. */
const NEWS_INTERVAL = 50;

const noDecoder = (): Promise<never> =>
  Promise.reject(new InputError('It cannot be decoded here.'));

export interface LinkStatus {
  readonly games: number;
  /** Of the games that have said where theirs is. */
  readonly players: readonly LinkedPlayer[];
}

export interface LiveLinkOptions {
  /** The address of an earlier link, so that its games find this one. */
  readonly url?: string;
  /** Without these, such a model becomes a stand-in and such a texture is left out. */
  readonly loadDraco?: LoadDraco;
  readonly decodeWebp?: DecodeWebp;
  onStatus?(status: LinkStatus): void;
  onProblem?(message: string): void;
}

/** The editor's end of the live link. It needs no VS Code. docs/live-link.md has the protocol. */
export class LiveLink {
  private readonly server: WebSocketServer;
  private readonly games = new Set<LinkedGame>();
  /** The token, after a slash. */
  private readonly path: string;
  private readonly filesRead = new Set<string>();
  private linked?: LinkedLevel;
  private news?: NodeJS.Timeout;

  /** Games can connect at once, and get nothing until a level is opened. */
  static async start(options: LiveLinkOptions = {}): Promise<LiveLink> {
    const link = new LiveLink(options);
    await once(link.server, 'listening');
    link.server.on('error', ({ message }) => options.onProblem?.(message));
    return link;
  }

  private constructor(private readonly options: LiveLinkOptions) {
    const earlier = options.url === undefined ? undefined : new URL(options.url);
    this.path = earlier?.pathname ?? `/${randomBytes(16).toString('hex')}`;
    this.server = new WebSocketServer({
      host: LOOPBACK,
      port: Number(earlier?.port ?? 0),
      maxPayload: MAX_MESSAGE_BYTES,
      // A game that pings and never reads would fill our memory with pongs.
      autoPong: false,
      allowSynchronousEvents: false,
      verifyClient: ({ req }, answer) => {
        const asked = this.optionsOf(req.url);
        if (typeof asked === 'number') answer(false, asked);
        else answer(this.games.size < MAX_GAMES, 503);
      },
    });
    this.server.on('connection', (socket, { url }) =>
      this.welcome(socket, this.optionsOf(url) as LinkOptions),
    );
  }

  get url(): string {
    return `ws://${LOOPBACK}:${(this.server.address() as AddressInfo).port}${this.path}`;
  }

  /** Sends every game a whole level. */
  open(project: Pick<Project, 'files' | 'catalog'>, file: string, level: Level): void {
    const read: Files['read'] = (path) => {
      this.filesRead.add(foldName(path));
      return project.files.read(path);
    };
    this.filesRead.clear();
    this.publish({
      file,
      files: { ...project.files, read },
      scene: resolveScene(level, project.catalog),
    });
  }

  /** Sends the whole level again if it was made from any of the files, or folders, that have changed. */
  refresh(catalog: Catalog, changed: readonly string[]): void {
    const { scene, ...rest } = this.linked!;
    const wasRead = (path: string): boolean =>
      [...this.filesRead].some((read) => isInside(foldName(path), read));
    // The game's own logs and saves may be in the project too.
    if (sameValue(catalog, scene.catalog) && !changed.some(wasRead)) return;
    // A feed starts afresh when it meets another catalog, even an equal one.
    this.publish({ ...rest, scene: resolveScene(scene.expansion.stored, { ...catalog }) });
  }

  /** Sends every game what differs in this version of the open level. */
  show(level: Level): void {
    const { scene, ...rest } = this.linked!;
    this.publish({ ...rest, scene: resolveScene(level, scene.catalog, scene) });
  }

  async close(): Promise<void> {
    for (const socket of this.server.clients) socket.terminate();
    await new Promise((closed) => this.server.close(closed));
    clearTimeout(this.news);
  }

  private publish(linked: LinkedLevel): void {
    this.linked = linked;
    for (const game of this.games) game.show(linked);
  }

  /** What a request asks for, or the HTTP status that refuses it. */
  private optionsOf(target = ''): LinkOptions | number {
    const [path, query] = target.split('?');
    const [given, wanted] = [Buffer.from(path), Buffer.from(this.path)];
    if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) return 403;
    return linkOptionsOf(new URLSearchParams(query)) ?? 400;
  }

  private welcome(socket: WebSocket, asked: LinkOptions): void {
    const {
      loadDraco = noDecoder,
      decodeWebp = noDecoder,
      onProblem = () => undefined,
    } = this.options;
    const feed = new LinkFeed(asked, {
      loadDraco,
      decodeWebp,
      warn: onProblem,
      checksum: nativeChecksum,
    });
    const game = new LinkedGame(socket, feed, { moved: () => this.tell(), problem: onProblem });
    this.games.add(game);
    socket.on('close', () => {
      this.games.delete(game);
      this.tell();
    });
    this.tell();
    if (this.linked) game.show(this.linked);
  }

  private tell(): void {
    this.news ??= setTimeout(() => {
      this.news = undefined;
      const players = [...this.games].flatMap(({ player }) => player ?? []);
      this.options.onStatus?.({ games: this.games.size, players });
    }, NEWS_INTERVAL);
  }
}
