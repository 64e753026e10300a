import { messageOf } from './errors';

export type Packet =
  | { readonly method: string; readonly args: readonly unknown[]; readonly ticket?: number }
  | { readonly replyTo: number; readonly result?: unknown; readonly error?: string };

type Method = (...args: never[]) => unknown;
type ArgsOf<F> = F extends (...args: infer A) => unknown ? A : never;
type ResultOf<F> = F extends (...args: never[]) => infer R ? Awaited<R> : never;

/** Implementations of some of an interface's methods. Each may take its time. */
export type Handlers<Methods> = {
  readonly [M in keyof Methods]?: (
    ...args: ArgsOf<Methods[M]>
  ) => ResultOf<Methods[M]> | PromiseLike<ResultOf<Methods[M]>>;
};

/**
 * One end of a typed channel between host and view, or view and worker. Messages are handled in
 * the order they were sent. A call rejects if its handler fails or the channel is closed.
 */
export class Endpoint<Theirs, Ours> {
  private readonly handlers = new Map<string, Method>();
  private readonly waiting = new Map<
    number,
    { resolve(result: never): void; reject(error: Error): void }
  >();
  private tickets = 0;
  private closed = false;

  constructor(
    private readonly post: (packet: Packet) => unknown,
    /** Hears of failures that nobody is waiting for. */
    private readonly onError: (error: unknown) => void,
  ) {}

  handle(handlers: Handlers<Ours>): void {
    for (const [method, handler] of Object.entries(handlers))
      this.handlers.set(method, handler as Method);
  }

  /** Sends without waiting for an answer. */
  tell<M extends keyof Theirs & string>(method: M, ...args: ArgsOf<Theirs[M]>): void {
    if (!this.closed) this.post({ method, args });
  }

  call<M extends keyof Theirs & string>(
    method: M,
    ...args: ArgsOf<Theirs[M]>
  ): Promise<ResultOf<Theirs[M]>> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Error('The editor was closed.');
      this.waiting.set(++this.tickets, { resolve, reject });
      this.post({ method, args, ticket: this.tickets });
    });
  }

  async receive(packet: Packet): Promise<void> {
    if ('replyTo' in packet) {
      const caller = this.waiting.get(packet.replyTo);
      this.waiting.delete(packet.replyTo);
      if (packet.error === undefined) caller?.resolve(packet.result as never);
      else caller?.reject(new Error(packet.error));
      return;
    }
    const { method, args, ticket } = packet;
    try {
      const handler = this.handlers.get(method);
      if (!handler && ticket !== undefined) throw new Error(`This editor cannot do "${method}".`);
      // JSON turns an absent argument into null.
      const result = await handler?.(...(args.map((arg) => arg ?? undefined) as never[]));
      if (ticket !== undefined && !this.closed) this.post({ replyTo: ticket, result });
    } catch (error) {
      if (ticket === undefined) this.onError(error);
      else if (!this.closed) this.post({ replyTo: ticket, error: messageOf(error) });
    }
  }

  close(): void {
    this.closed = true;
    for (const { reject } of this.waiting.values()) reject(new Error('The editor was closed.'));
    this.waiting.clear();
  }
}
