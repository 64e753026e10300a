/** A node of a script. */
export interface ScriptPlace {
  readonly script: string;
  readonly node: string;
}

/** Hears what happens in a game. */
export interface Observer {
  printed?(text: string, at: ScriptPlace): void;
  /** Something in the level is wrong. The rest plays on. */
  problem?(message: string, at?: ScriptPlace): void;
  eventSent?(name: string): void;
  wireFired?(script: string, wire: string): void;
}
