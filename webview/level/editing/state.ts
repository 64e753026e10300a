import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { Type, type Static } from '@sinclair/typebox';
import { instancesOfThing, THING_TABLES } from '../../../src/core/edit/selection';
import {
  entityThing,
  familyOf,
  idOf,
  kindOf,
  tableOf,
  thingExists,
  thingKinds,
  type Thing,
  type ThingKind,
} from '../../../src/core/edit/things';
import { withDescendants } from '../../../src/core/model/level';
import { memoized, type Transform } from '../../../src/core/base';
import { Choice, withDefaults } from '../../../src/core/records';
import { remembered } from '../../shell/view';
import type { Gesture } from '../../../src/core/edit/tools';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';
import { LayerMarks } from './layerMarks';
import type { ThingView } from './thingView';

export type GizmoMode = 'translate' | 'rotate' | 'scale';

/** By the action that chooses each. */
export const GIZMOS: Readonly<Record<string, GizmoMode>> = {
  'gizmo.move': 'translate',
  'gizmo.rotate': 'rotate',
  'gizmo.scale': 'scale',
};

export const SelectOptions = Type.Object({
  axes: Choice(['world', 'local'], {
    description: "The handles point along the world's axes, or those of the last selected thing.",
    default: 'world',
  }),
  pivot: Choice(['centre', 'lastSelected', 'eachOrigin'], {
    description: 'What several things turn and grow about.',
    default: 'centre',
  }),
  followsGround: Type.Boolean({
    title: 'Follow ground',
    description: 'What is anchored to the ground keeps its height above it when moved sideways.',
    default: true,
  }),
  helpers: Choice(['selected', 'usual', 'all'], {
    description:
      'Whose colliders, triggers and ranges are drawn. "Usual" adds nearby triggers, cameras and damage.',
    default: 'selected',
  }),
  labels: Type.Boolean({ description: 'Name the mesh that each stand-in is for.', default: true }),
});
export type SelectOptions = Static<typeof SelectOptions>;

/** A switch for each kind of thing, by its table. They are kept with the `SelectOptions`. */
export const PickOptions = Type.Object(
  Object.fromEntries(
    thingKinds.map(({ table, plural, numerous }) => {
      const proviso = numerous ? ' A box takes them if it holds nothing else.' : '';
      const description = `Whether ${plural} can be picked in the scene.${proviso}`;
      return [table, Type.Boolean({ description, default: true })];
    }),
  ),
);

/** Handles that another feature adds to the Select tool. */
export interface Grips {
  /** Whether the pointer is on one. */
  hover(pointer: Pointer | undefined): boolean;
  drag(start: Pointer): Gesture<Pointer> | undefined;
}

/** What the editing features share. None of it is in the file. */
export class EditingState {
  readonly gizmo = remembered<GizmoMode>('gizmo', 'translate');
  readonly options = remembered('selectOptions', withDefaults(SelectOptions, {} as SelectOptions));
  /** In the order of their sections in the inspector. */
  readonly views = new Map<ThingKind, ThingView>();
  /** What other features put at the top of the entities' inspector. */
  readonly entitySections: ThingView['Inspector'][] = [];
  /** They get the pointer before the gizmo does. */
  readonly grips: Grips[] = [];
  /** Entities, by id. Each stands for its children too. */
  readonly hidden = remembered<readonly string[]>('hidden', []);
  readonly locked = remembered<readonly string[]>('locked', []);
  readonly layers: LayerMarks;
  /** While there are any, all other entities and the doodads are hidden. */
  readonly isolated = signal<readonly string[]>([]);
  /** What a drag is carrying, by the names that they have in its draft. */
  readonly dragged = signal<readonly Thing[] | undefined>(undefined);
  /** Where a large drag has put entities, by id. Its drafts leave them out. */
  readonly sketch = signal<ReadonlyMap<string, Transform>>(new Map());
  /** How far the drag has come, in words. */
  readonly readout = signal<string | undefined>(undefined);
  /** The entity whose name is being typed in the outliner. */
  readonly renaming = signal<string | undefined>(undefined);
  readonly isHidden: ReadonlySignal<(id: string) => boolean>;
  readonly lockedFamily: ReadonlySignal<ReadonlySet<Thing>>;

  constructor(private readonly editor: LevelEditor) {
    this.layers = new LayerMarks(editor);
    // Depends on the level only while the list is in use, so that edits otherwise cost nothing here.
    const family = (ids: readonly string[]): ReadonlySet<string> =>
      ids.length > 0 ? withDescendants(editor.level, ids) : new Set();
    this.lockedFamily = computed(() => {
      const locked = this.locked.value.map(entityThing);
      const things = locked.length > 0 ? familyOf(editor.level, locked) : new Set<Thing>();
      for (const [id] of this.layers.locked.value.length > 0 ? editor.level.entities : [])
        if (this.layers.has('locked', entityThing(id))) things.add(entityThing(id));
      return things;
    });
    this.isHidden = computed(() => {
      const [hidden, isolated] = [family(this.hidden.value), family(this.isolated.value)];
      const hides = this.layers.hidesRecord.value;
      return (id: string) =>
        hidden.has(id) || (isolated.size > 0 && !isolated.has(id)) || hides('entities', id);
    });
  }

  get pickableTables(): string[] {
    const options: Record<string, unknown> = this.options.value;
    return THING_TABLES.filter((table) => options[table] !== false);
  }

  viewOf(thing: Thing): ThingView {
    return this.views.get(kindOf(thing))!;
  }

  /** The selected things that are not locked. */
  get editable(): readonly Thing[] {
    const { value: selection } = this.editor.selection;
    return this.lockedFamily.value.size + this.layers.locked.value.length > 0
      ? selection.filter((thing) => !this.isLocked(thing))
      : selection;
  }

  isLocked(thing: Thing): boolean {
    return this.lockedFamily.value.has(thing) || this.layers.has('locked', thing);
  }

  /** Whether a click may take a thing. */
  canPick(thing: Thing, tables = this.pickableTables): boolean {
    const [outermost = thing] = instancesOfThing(thing);
    return (
      tables.includes(tableOf(thing)) &&
      !this.isLocked(thing) &&
      !this.layers.has('hidden', thing) &&
      !this.viewOf(thing).isHidden?.(idOf(thing)) &&
      (outermost === thing || thingExists(this.editor.level, outermost))
    );
  }

  /** What a box or Select All takes of some things. A prefab instance stands for its parts. */
  pickable(things: readonly Thing[]): Thing[] {
    const tables = this.pickableTables;
    const picked = things.filter((thing) => this.canPick(thing, tables));
    return [...new Set(picked.map((thing) => instancesOfThing(thing)[0] ?? thing))];
  }

  setOption(change: Partial<SelectOptions>): void {
    this.options.value = { ...this.options.value, ...change };
  }
}

export const stateOf = memoized((editor: LevelEditor) => new EditingState(editor));
