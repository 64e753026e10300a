import { BufferAttribute, BufferGeometry, Color, LineBasicMaterial, LineSegments } from 'three';
import type { DiffEntry } from '../../../src/core/review/diff';
import { successorsOf } from '../../../src/core/scene/graphs';
import { nodeTransform } from '../../../src/core/scene/links';
import type { Level } from '../../../src/core/model/level';
import type { Vec3 } from '../../../src/core/base';
import { sameValue } from '../../../src/core/records';
import type { Highlight } from '../../review/stage';
import type { LevelEditor } from '../editor';
import { figuresOf, VERSIONS, type Figure, type Version } from './figures';
import { groundNet, heatMapOf } from './ground';
import { COLORS, tintOf, Tints, type Tint } from './tints';

interface Stroke {
  /** Two for each line. */
  readonly ends: readonly Vec3[];
  readonly tint: Tint;
}

/** Draws a highlight in the scene: coloured things, ghosts, lines, and a heat map on the ground. */
export class Marks {
  private readonly tints: Tints;
  private readonly lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true, depthTest: false, transparent: true, fog: false }),
  );

  constructor(private readonly editor: LevelEditor) {
    this.tints = new Tints(editor.viewport);
    editor.viewport.helpers.add(
      Object.assign(this.lines, { frustumCulled: false, visible: false }),
    );
  }

  show(highlight: Highlight<Level> | undefined): void {
    const { scene, viewport } = this.editor;
    const groups: { figures: Figure[]; tint: Tint; isGhost: boolean }[] = [];
    const strokes: Stroke[] = highlight?.isConflict
      ? [{ ends: groundNet(highlight), tint: 'theirs' }]
      : [];
    for (const entry of highlight?.entries ?? []) {
      const [before, after] = VERSIONS.map((version) =>
        figuresOf(scene.models, highlight!, entry, version),
      );
      const stayed = sameValue(
        before.map(({ transform }) => transform),
        after.map(({ transform }) => transform),
      );
      for (const version of VERSIONS) {
        const isGhost = version !== highlight!.shown;
        const tint = tintOf(highlight!, entry, version);
        if (!isGhost || !stayed)
          groups.push({ figures: version === 'before' ? before : after, tint, isGhost });
        if (entry.table === 'graphNodes') strokes.push(linksOnlyIn(highlight!, entry, version));
      }
      const isOfDoodads = entry.table === 'doodads' || entry.grown;
      if (!stayed && entry.ids.length === 1 && before[0] && after[0] && !isOfDoodads)
        strokes.push({
          ends: [before[0].transform.position, after[0].transform.position],
          tint: 'ghost',
        });
    }
    this.tints.show(groups);
    this.drawLines(strokes);
    scene.terrain.showHeatMap(highlight && heatMapOf(highlight));
    viewport.redraw();
  }

  private drawLines(strokes: readonly Stroke[]): void {
    const positions = strokes.flatMap(({ ends }) => ends.flat());
    const colors = strokes.flatMap(({ ends, tint }) => {
      const color = new Color(COLORS[tint]).toArray();
      return ends.flatMap(() => color);
    });
    this.lines.geometry.dispose();
    this.lines.geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(colors), 3));
    this.lines.visible = positions.length > 0;
  }
}

/** The links from an entry's nodes that the other version does not have. */
function linksOnlyIn(
  { comparison, isConflict }: Highlight<Level>,
  { ids }: DiffEntry,
  version: Version,
): Stroke {
  const isAfter = version === 'after';
  const [level, other] = isAfter
    ? [comparison.after, comparison.before]
    : [comparison.before, comparison.after];
  const ends = ids.flatMap((from) =>
    successorsOf(level.graphNodes, from)
      .filter((to) => !successorsOf(other.graphNodes, from).includes(to))
      .flatMap((to) => [from, to].map((id) => nodeTransform(level, id).position)),
  );
  return { ends, tint: isConflict ? (isAfter ? 'ours' : 'theirs') : isAfter ? 'added' : 'removed' };
}
