import { signal } from '@preact/signals';
import {
  centreOf,
  crossing,
  newId,
  titleOf,
  transformPoint,
  type Vec3,
} from '../../../src/core/base';
import { snapped } from '../../../src/core/edit/selection';
import {
  addSolid,
  beginFootprint,
  cornersOf,
  hasArea,
  outwardOf,
  passesGround,
  pulledBlock,
  stretchFootprint,
  type DrawingSurface,
  type Footprint,
} from '../../../src/core/edit/solids';
import { entityThing, type Insertion } from '../../../src/core/edit/things';
import type { Gesture } from '../../../src/core/edit/tools';
import { groundHeight } from '../../../src/core/scene/terrain';
import { commitInsertion } from '../editing/commands';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';
import type { SolidOptions } from './options';
import { distanceAlong, layersBehind, surfaceUnder } from './surface';

/** On a slope a solid stands on its lowest corner, so that none of it floats. */
function lowered({ level }: LevelEditor, footprint: Footprint): Footprint {
  const y = Math.min(...cornersOf(footprint).map(([x, , z]) => groundHeight(level, x, z)));
  const [from, to] = [footprint.from, footprint.to].map((corner) => corner.with(1, y) as Vec3);
  return { ...footprint, from, to };
}

/** Drawing a solid: a drag for its footprint, then a move and a click for its height. */
export class SolidDrawing {
  /** What is drawn so far. Before the press, it is the point where a drag would begin. */
  readonly footprint = signal<Footprint | undefined>(undefined);
  /** The entities of the draft. */
  readonly drafted = signal<readonly string[]>([]);
  private stopPulling?: () => void;

  constructor(
    private readonly editor: LevelEditor,
    private readonly options: () => SolidOptions,
    private readonly stepFor: (pointer: Pointer) => number,
  ) {}

  hover(pointer: Pointer | undefined): void {
    const surface = pointer && surfaceUnder(this.editor, pointer);
    this.footprint.value = surface && beginFootprint(surface, this.stepFor(pointer));
  }

  /** Drops a solid that is being pulled. */
  cancel(): void {
    this.stopPulling?.();
  }

  drag(start: Pointer): Gesture<Pointer> {
    const surface = surfaceUnder(this.editor, start);
    let footprint = surface && beginFootprint(surface, this.stepFor(start));
    let last = start;
    return {
      update: (pointer) => {
        const point = footprint && crossing(pointer.ray, surface!.point, outwardOf(footprint));
        if (!point) return;
        this.footprint.value = footprint = stretchFootprint(
          footprint!,
          point,
          this.stepFor((last = pointer)),
        );
      },
      end: () => {
        if (!footprint || !hasArea(footprint)) return this.hover(undefined);
        this.pull(surface!, surface!.isGround ? lowered(this.editor, footprint) : footprint, last);
      },
      cancel: () => this.hover(undefined),
    };
  }

  private pull(surface: DrawingSurface, footprint: Footprint, released: Pointer): void {
    const { editor } = this;
    const line = {
      origin: transformPoint(footprint.frame, footprint.to),
      direction: outwardOf(footprint),
    };
    const zero = distanceAlong(editor, line, released.ray) ?? 0;
    const layers = layersBehind(editor, centreOf(cornersOf(footprint)), line.direction);
    const ids = [newId(), ...layers.map(() => newId())];
    const heightAt = (pointer: Pointer): number =>
      snapped((distanceAlong(editor, line, pointer.ray) ?? zero) - zero, this.stepFor(pointer));

    const drawn = (height: number): Insertion & { ids: string[] } => {
      const { shape, color, cutsTerrain, operation } = this.options();
      const cuts = operation === 'subtract' || (height < 0 && surface.solid !== undefined);
      const { world, size } = pulledBlock(footprint, height, shape);
      // A cutter cuts only under its own parent, so a hole through two rooms takes one in each.
      const reached = layers.filter((_, at) => at > 0 && layers[at - 1].depth < -height - 0.01);
      const parents = cuts
        ? [surface.solid, ...reached.map(({ solid }) => solid)].map((each) => each?.parent)
        : [''];
      // Past the last solid there may be bare ground, which a hole in a roof or a slab must leave.
      const cutDepth = Math.min(-height, layers.at(-1)?.depth ?? 0);
      const opensGround = surface.isGround
        ? height < 0
        : cuts && passesGround(editor.level, footprint, cutDepth);
      const fields = {
        shape,
        size,
        ...(cuts ? { operation: 'subtract' as const } : { color }),
        cutsTerrain: cutsTerrain || opensGround,
      };
      const name = cuts ? 'Cutter' : titleOf(shape);
      const added = [...new Set(parents)].map((parent, at) => ({
        id: ids[at],
        name,
        parent,
        world,
        fields,
      }));
      return {
        level: added.reduce(addSolid, editor.level),
        things: added.map(({ id }) => entityThing(id)),
        ids: added.map(({ id }) => id),
      };
    };
    const finish = (): void => {
      this.stopPulling = editor.store.draft.value = editor.takeover.value = undefined;
      this.drafted.value = [];
      this.hover(undefined);
    };

    this.stopPulling = finish;
    editor.takeover.value = {
      hints: () => [
        ['Move', 'pull out, or push in to cut'],
        ['Click', 'finish'],
        ['Ctrl', 'off the grid'],
        ['Esc', 'cancel'],
      ],
      hover: (pointer) => {
        if (!pointer) return;
        const height = heightAt(pointer);
        const draft = height === 0 ? undefined : drawn(height);
        this.footprint.value = draft ? undefined : footprint;
        this.drafted.value = draft?.ids ?? [];
        editor.store.draft.value = draft?.level;
      },
      press: (pointer) => {
        // Without a pull, a cutter goes right through, and anything else is a slab.
        const through = this.options().operation === 'subtract' ? layers.at(-1) : undefined;
        const insertion = drawn(
          heightAt(pointer) || (through ? -snapped(through.depth, 0.001) : this.options().wall),
        );
        finish();
        return void commitInsertion(editor, 'Draw', insertion);
      },
      cancel: finish,
    };
    this.footprint.value = footprint;
  }
}
