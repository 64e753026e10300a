import type { OnProgress } from '../../base/progress';
import type { DefinitionKind } from '../../model/catalog/definition';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';

export interface TemplateOptions {
  /** The samples along each side of the terrain. */
  readonly size: number;
  readonly seed: number;
  readonly progress?: OnProgress;
}

/** A starting point for a new level. */
export interface Template {
  readonly id: string;
  readonly description: string;
  /** Absent for a level without terrain. */
  readonly usualSize?: number;
  /** About how many bytes of text each terrain sample costs, to refuse a size before making it. */
  readonly bytesPerSample: number;
  create(options: TemplateOptions): Level;
  /** The prefabs that it places, by name. They are written beside it, unless the project has them. */
  prefabs?(): Readonly<Record<string, Level>>;
  /** The names of the starter assets without which it makes no sense. They are copied in likewise. */
  readonly starterAssets?: Readonly<Record<DefinitionKind, readonly string[]>>;
}

export const withPlayerStart = (level: Level, x: number, z: number): Level =>
  withEntities(level, [
    [
      'start',
      {
        name: 'Player start',
        anchor: 'ground',
        position: [x, 0, z],
        components: { start: { type: 'playerStart' } },
      },
    ],
  ]);
