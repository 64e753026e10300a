import type { ComponentType } from 'preact';
import type { Vec3 } from '../../../src/core/base';
import type { Thing } from '../../../src/core/edit/things';
import type { DrawnEntity } from '../../../src/three/entityView';
import type { Hit } from '../../../src/three/instances/pick';
import type { LevelEditor } from '../editor';

/** The half of a `ThingKind` that needs the page. Its feature adds it to `EditingState.views`. */
export interface ThingView {
  /** Shown while any of its kind are selected. */
  readonly Inspector: ComponentType<InspectorProps>;
  /** What is hidden cannot be picked. May read signals. */
  isHidden?(id: string): boolean;
  /** Whether other things can be stood on it, where it was hit. */
  isSurface?(id: string, hit: Hit): boolean;
  /** For a kind that is drawn as entities are, with the wireframes of its components. */
  drawn?(id: string): DrawnEntity | undefined;
  /** What a box takes, if more counts than each thing's origin. */
  find?(includes: (position: Vec3) => boolean): Thing[];
}

export interface InspectorProps {
  readonly editor: LevelEditor;
  /** The selected things of one kind. There is at least one. */
  readonly ids: readonly string[];
}
