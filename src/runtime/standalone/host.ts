import type { Transform, Vec3 } from '../../core/base';
import type { Cue, MoveOrder, ScriptMission, TraceHit } from '../../core/model/scripts';
import type { Json } from '../../core/records';
import type { ScriptPlace } from '../observer';

/**
 * What scripts ask of a game. An entity is its id, and asking about one that is gone must be harmless.
 * Lengths are metres in glTF's axes. A node that needs a function which the game lacks does nothing,
 * and `problem` hears of it once.
 */
export interface ScriptHost extends Partial<ScriptMission> {
  entityIds?(): Iterable<string>;
  describe(entity: string): { readonly name: string; readonly tags: readonly string[] } | undefined;
  /** In world space. */
  getTransform?(entity: string): Transform | undefined;
  setTransform?(entity: string, transform: Transform): void;
  /** Each gives the new entity's id. Attach its scripts before returning. */
  spawn?(object: string, transform: Transform): string;
  spawnPrefab?(prefab: string, transform: Transform): string;
  /** With its children. Their scripts are then detached. */
  destroy?(entity: string): void;

  /** `component` is a component's id or, failing that, its type. */
  getVariable?(entity: string, component: string, variable: string): Json | undefined;
  setVariable?(entity: string, component: string, variable: string, value: Json): void;
  call?(entity: string, component: string, name: string): void;

  lineTrace?(start: Vec3, end: Vec3, ignored: string): TraceHit | undefined;
  /** Without an order, the entity stops. */
  moveTo?(entity: string, order: MoveOrder | undefined): void;
  makeNoise?(entity: string, loudness: number): void;
  cue?(cue: Cue): void;
  showMessage?(text: string, seconds: number): void;
  finish?(outcome: 'won' | 'lost', message: string): void;
  print?(text: string, at: ScriptPlace): void;
  problem(message: string, at?: ScriptPlace): void;
}
