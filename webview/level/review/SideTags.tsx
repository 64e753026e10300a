import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Vector3 } from 'three';
import type { Level } from '../../../src/core/model/level';
import { mergeSides, withAuthor } from '../../review/sides';
import type { Highlight } from '../../review/stage';
import type { LevelEditor } from '../editor';
import { boundsOf, figuresOf } from './figures';

const SIDES = [
  { version: 'after', name: 'ours' },
  { version: 'before', name: 'theirs' },
] as const;

interface SideTagsProps {
  readonly editor: LevelEditor;
  readonly highlight: ReadonlySignal<Highlight<Level> | undefined>;
}

/** Names the two sides of a conflict where they stand in the scene. */
export function SideTags({ editor: { scene, viewport }, highlight }: SideTagsProps): VNode {
  const tags = useComputed(() => {
    const shown = highlight.value;
    void scene.models.version.value;
    return SIDES.flatMap((side) => {
      const entries = shown?.isConflict ? shown.entries : [];
      const bounds = boundsOf(
        entries.flatMap((entry) => figuresOf(scene.models, shown!, entry, side.version)),
      );
      return bounds.isEmpty()
        ? []
        : { ...side, top: bounds.getCenter(new Vector3()).setY(bounds.max.y) };
    });
  }).value;
  const [, setSight] = useState(0);
  useEffect(
    () => (tags.length > 0 ? viewport.beforeDraw(({ version }) => setSight(version)) : undefined),
    [tags],
  );

  const { left, top } = viewport.canvas.getBoundingClientRect();
  return (
    <>
      {tags.map((tag, index) => {
        const point = viewport.toScreen(tag.top.toArray());
        // One to each side, so that they do not hide each other where both stand on one spot.
        const transform = `translate(${index === 0 ? '-100%' : '0'}, -130%)`;
        const style = point && {
          left: `${point.clientX - left}px`,
          top: `${point.clientY - top}px`,
          transform,
        };
        return (
          style && (
            <div key={tag.name} class={`review-tag review-${tag.name}`} style={style}>
              {withAuthor(mergeSides.value[tag.name])}
            </div>
          )
        );
      })}
    </>
  );
}
