import { computed, effect } from '@preact/signals';
import { vec3 } from 'gl-matrix';
import { Vector3, type Box3 } from 'three';
import { mayAlwaysShowWires, UNIT_BOX, wireframesOf } from '../../../src/core/scene/entities';
import { isTeamComponent } from '../../../src/core/model/config';
import type { Level } from '../../../src/core/model/level';
import {
  familyOf,
  idOf,
  targetsOf,
  thingExists,
  thingTransform,
  type Thing,
} from '../../../src/core/edit/things';
import {
  add,
  lerp,
  memoized,
  times,
  transformPoint,
  type Transform,
  type Vec3,
} from '../../../src/core/base';
import { cutterWires } from '../../../src/core/scene/solids';
import type { Appearance } from '../../../src/three/entities/appearance';
import { Lines, type LineStyle } from '../../scene/editing/lines';
import {
  OUTLINE_COLORS,
  Silhouettes,
  type OutlineKind,
  type Silhouette,
} from '../../scene/editing/silhouettes';
import type { DrawnEntity } from '../../../src/three/entityView';
import { catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { stateOf } from './state';
import { WorldLabels, type WorldLabel } from './WorldLabels';

/** Past these numbers, more lines and labels would only hide the level. */
const [MAX_OUTLINES, MAX_DETAILED, MAX_NEARBY, MAX_LABELS] = [3000, 50, 100, 24];
const DASHES = 24;
/** A box stands a little off, clear of faces and of a collider of the same size. */
const MARGIN = 1.06;

/** A team's own type has no wires, even under a built-in's name. */
const wiresOf = memoized(({ archetype }: Appearance) => {
  const builtIn = Object.entries(archetype.merged).filter(
    ([, { type = '' }]) => !isTeamComponent(catalog.peek().config, type),
  );
  return [...wireframesOf(Object.fromEntries(builtIn)), ...cutterWires(archetype)];
});

function boxTransform(box: Box3, world: Transform): Transform {
  if (box.isEmpty()) return world;
  const [centre, size] = [
    box.getCenter(new Vector3()),
    box.getSize(new Vector3()).multiplyScalar(MARGIN),
  ];
  const position = transformPoint(world, centre.toArray());
  return { ...world, position, scale: times(world.scale, size.toArray()) };
}

/** A dashed arc, so that it clears the ground and the things between its ends. */
function dashes(from: Vec3, to: Vec3): Vec3[] {
  const rise = 0.4 * vec3.distance(from, to);
  return Array.from({ length: 2 * DASHES }, (_, index) => {
    const share = index / (2 * DASHES - 1);
    const straight = from.map((start, axis) => lerp(start, to[axis], share)) as Vec3;
    return add(straight, [0, rise * share * (1 - share), 0]);
  });
}

/** Lines that are worked out only when a frame needs them, and what they show has changed. */
function addLines({ viewport }: LevelEditor, style: LineStyle, draw: (lines: Lines) => void): void {
  const lines = new Lines(style);
  const drawn = computed(() => lines.redraw(() => draw(lines)));
  viewport.helpers.add(lines.object);
  viewport.beforeDraw(() => drawn.value);
}

/** What is drawn to help with editing: outlines, references, the shapes of components, and labels. */
export const helpers: Feature = (editor) => {
  const { viewport, scene, store } = editor;
  const state = stateOf(editor);
  const { drawn } = scene.entities;
  /** Reads all that `drawn` follows from. */
  function shownLevel(): Level {
    void [catalog.value, scene.models.version.value, state.sketch.value];
    return store.shown.value;
  }
  const selected = (): readonly Thing[] => state.dragged.value ?? editor.selection.value;
  const drawnOf = (thing: Thing): DrawnEntity | undefined =>
    state.viewOf(thing).drawn?.(idOf(thing));
  const children = computed(() => {
    const things = editor.selection.value;
    return [...familyOf(editor.level, things)].slice(things.length, things.length + MAX_OUTLINES);
  });

  function nearest(limit: number, wanted: (entity: DrawnEntity) => unknown): DrawnEntity[] {
    const { focus, distance } = viewport.rig.state.value;
    const isHidden = state.isHidden.value;
    const away = ({ world }: DrawnEntity): number => vec3.distance(world.position, focus);
    const found: DrawnEntity[] = [];
    for (const [id, entity] of drawn)
      if (wanted(entity) && away(entity) < 50 + 2 * distance && !isHidden(id)) found.push(entity);
    return found.sort((a, b) => away(a) - away(b)).slice(0, limit);
  }

  const silhouettes = new Silhouettes(viewport);
  addLines(editor, { width: 2, hiddenOpacity: 0.35 }, (lines) => {
    const level = shownLevel();
    const shapes: Silhouette[] = [];
    void state.isHidden.value;
    /** What draws nothing gets a box. */
    const outline = (thing: Thing, kind: OutlineKind, mayBeBoxed = true): void => {
      const entity = drawnOf(thing);
      if (!entity && !thingExists(level, thing)) return;
      const batches = scene.batchesOf(level, thing);
      if (batches) shapes.push({ kind, batches });
      if (batches || !mayBeBoxed) return;
      const box = entity?.appearance.box ?? scene.outlineOf(level, thing).box;
      lines.add(
        UNIT_BOX,
        OUTLINE_COLORS[kind],
        boxTransform(box, entity?.world ?? thingTransform(level, thing)),
      );
    };
    const things = selected();
    for (const thing of things.slice(-MAX_DETAILED).filter((each) => thingExists(level, each))) {
      const entity = drawnOf(thing);
      for (const { points, color, placeAt } of entity ? wiresOf(entity.appearance) : [])
        lines.add(points, color, placeAt(entity!.world));
      for (const target of targetsOf(level, catalog.value, thing)) {
        const [from, to] = [thing, target].map((end) => thingTransform(level, end).position);
        lines.add(dashes(from, to), OUTLINE_COLORS.reference);
        outline(target, 'reference');
      }
    }
    if (editor.hovered.value) outline(editor.hovered.value, 'hovered');
    for (const child of children.value) outline(child, 'selected', false);
    for (const thing of things.slice(-MAX_OUTLINES)) outline(thing, 'selected');
    silhouettes.show(shapes);
  });
  viewport.beforeDraw((cameraFrame) => silhouettes.prepare(cameraFrame));

  addLines(editor, { width: 1.25, hiddenOpacity: 0.15 }, (lines) => {
    shownLevel();
    const { helpers } = state.options.value;
    // Play shows helpers only on request, and has no selection to go by.
    if (helpers === 'selected' && !editor.takeover.value?.exclusive) return;
    const isShown = ({ always }: { always?: boolean }): boolean => always || helpers === 'all';
    const owners = nearest(
      MAX_NEARBY,
      ({ appearance }) =>
        (helpers === 'all' || mayAlwaysShowWires(appearance.archetype)) &&
        wiresOf(appearance).some(isShown),
    );
    for (const { appearance, world } of owners)
      for (const { points, color, placeAt } of wiresOf(appearance).filter(isShown))
        lines.add(points, color, placeAt(world));
  });

  function labels(): WorldLabel[] {
    if (!state.options.value.labels || editor.takeover.value?.exclusive) return [];
    return nearest(MAX_LABELS, ({ appearance }) => appearance.label).map(
      ({ appearance, world }) => ({
        point: transformPoint(
          world,
          appearance.box.getCenter(new Vector3()).setY(appearance.box.max.y).toArray(),
        ),
        text: appearance.label!,
      }),
    );
  }

  state.sketch.subscribe((worlds) => {
    scene.entities.sketch(worlds);
    viewport.redraw();
  });
  viewport.beforeDraw((cameraFrame) => scene.entities.lights.prepare(cameraFrame));
  effect(() => {
    void [selected(), editor.hovered.value, state.options.value];
    viewport.redraw();
  });
  return { Overlay: () => <WorldLabels viewport={viewport} labels={labels} /> };
};
