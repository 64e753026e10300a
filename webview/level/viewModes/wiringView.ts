import { computed, effect, signal } from '@preact/signals';
import { vec3 } from 'gl-matrix';
import { Color } from 'three';
import { add, lerp, messageOf, type Vec3 } from '../../../src/core/base';
import { idOf, tableOf, thingTransform, type Thing } from '../../../src/core/edit/things';
import { scriptsOf, wiringOf, type WireKind } from '../../../src/core/edit/wiring';
import { loadScripts } from '../../../src/core/io/project';
import { mover, trigger } from '../../../src/core/model/components';
import { scriptFormat, type Script } from '../../../src/core/model/nodes';
import { fitsSchema, sectionOf, type Validator } from '../../../src/core/records';
import { wireframesOf, type SceneEntity } from '../../../src/core/scene/entities';
import { entitiesWith } from '../../../src/core/scene/level';
import { Lines } from '../../scene/editing/lines';
import { projectFiles } from '../../shell/host';
import { log } from '../../shell/log';
import { catalog, changedFiles } from '../../shell/view';
import { stateOf } from '../editing/state';
import type { WorldLabel } from '../editing/WorldLabels';
import type { LevelEditor } from '../editor';
import { showHighlight } from '../graphs/highlight';
import { arrowhead } from '../graphs/linkLines';

export const WIRE_KINDS: Readonly<Record<WireKind, { title: string; color: string }>> = {
  event: { title: 'Sends an event', color: '#ffd23c' },
  search: { title: 'Finds by name or tag', color: '#d9a0ff' },
  reference: { title: 'Names in a field', color: '#4dffd2' },
};

const PIECES = 24;
/** In metres: how far above a thing its wires meet, and how far above that the level's scripts are. */
const [LIFT, SKY] = [1, 8];
/** More than these, of the nearest, would only hide the level. */
const [MAX_WIRES, MAX_VOLUMES, MAX_LABELS] = [300, 200, 60];

/** Ajv cannot compile in a view. */
const validateInView: Validator = (table, id, json) => {
  const schema = sectionOf(scriptFormat, table, id)?.schema;
  return !schema || fitsSchema(schema, json)
    ? []
    : [{ path: [], message: `"${id}" has a value of the wrong type.` }];
};

function arc(from: Vec3, to: Vec3): Vec3[] {
  const rise = 0.6 * vec3.distance(from, to);
  return Array.from({ length: PIECES + 1 }, (_, index) => {
    const share = index / PIECES;
    const straight = from.map((start, axis) => lerp(start, to[axis], share)) as Vec3;
    return add(straight, [0, rise * share * (1 - share), 0]);
  });
}

/** Draws triggers, movers and the wires between things while `isOn`. Returns their labels. */
export function drawWiring(editor: LevelEditor, isOn: () => boolean): () => WorldLabel[] {
  const { viewport, resolved } = editor;
  const scripts = signal<ReadonlyMap<string, Script>>(new Map());
  const isWanted = computed(isOn);
  effect(() => {
    if (!isWanted.value) return undefined;
    void changedFiles.value;
    let isCurrent = true;
    const leaveOut = (problem: Error): void =>
      log('warning', `The wiring leaves out a script. ${messageOf(problem)}`);
    void loadScripts(projectFiles, catalog.value, leaveOut, validateInView).then(
      (loaded) => isCurrent && (scripts.value = loaded),
    );
    return () => void (isCurrent = false);
  });

  function nearest<T>(
    items: readonly T[],
    placeOf: (item: T) => Vec3,
    limit: number,
  ): readonly T[] {
    if (items.length <= limit) return items;
    const { focus } = viewport.rig.state.value;
    const away = (item: T): number => vec3.distance(placeOf(item), focus);
    return items.toSorted((a, b) => away(a) - away(b)).slice(0, limit);
  }
  const isShown = (id: string): boolean => !stateOf(editor).isHidden.value(id);
  const ownersOf = (...types: string[]): SceneEntity[] =>
    [...new Set(types.flatMap((type) => entitiesWith(resolved.value, type)))].filter(({ id }) =>
      isShown(id),
    );
  const placed = computed(() => {
    if (!isOn()) return [];
    const { level } = resolved.value;
    const above = (thing: Thing, height: number): Vec3 =>
      add(thingTransform(level, thing).position, [0, height, 0]);
    return wiringOf(resolved.value, scripts.value)
      .filter(({ from, to }) =>
        [from, to].every((end) => !end || tableOf(end) !== 'entities' || isShown(idOf(end))),
      )
      .map(({ from, to, kind, label }) => ({
        label,
        color: WIRE_KINDS[kind].color,
        path: arc(above((from ?? to)!, from ? LIFT : SKY), above((to ?? from)!, to ? LIFT : SKY)),
      }));
  });
  const wires = computed(() => nearest(placed.value, ({ path }) => path[0], MAX_WIRES));

  const lines = new Lines({ width: 2.5, hiddenOpacity: 0.6 });
  lines.object.name = 'Wiring';
  viewport.helpers.add(lines.object);
  effect(() => {
    lines.redraw(() => {
      if (!isOn()) return;
      for (const { path, color } of wires.value)
        lines.add(
          path.slice(1).flatMap((to, index) => [path[index], to]),
          color,
        );
      const owners = ownersOf(trigger.type, mover.type);
      for (const { archetype, world } of nearest(
        owners,
        ({ world }) => world.position,
        MAX_VOLUMES,
      )) {
        const volumes = Object.entries(archetype.merged).filter(
          ([, { type }]) => type === trigger.type || type === mover.type,
        );
        for (const { points, color, placeAt } of wireframesOf(Object.fromEntries(volumes)))
          lines.add(points, color, placeAt(world));
      }
    });
    viewport.redraw();
  });
  showHighlight(viewport, () => ({
    boxes: wires.value.map(({ path, color }) =>
      arrowhead({ path: path.slice(PIECES / 2), color: new Color(color) }),
    ),
  }));

  const labels = computed((): WorldLabel[] => {
    if (!isOn()) return [];
    const all = [
      ...wires.value.map(({ path, label }) => ({ point: path[PIECES / 2], text: label })),
      ...ownersOf('script').map((entity) => ({
        point: add(entity.world.position, [0, LIFT, 0]),
        text: `${entity.name}: ${scriptsOf(entity).join(', ')}`,
      })),
    ];
    return [...nearest(all, ({ point }) => point, MAX_LABELS)];
  });
  return () => labels.value;
}
