import { effect } from '@preact/signals';
import { vec3 } from 'gl-matrix';
import type { VNode } from 'preact';
import { add, lerp, type Vec3 } from '../../../src/core/base';
import { measureRoute, type Route } from '../../../src/core/scene/navigation';
import { Field } from '../../controls/Form';
import { Empty, Section } from '../../controls/Section';
import { Lines } from '../../scene/editing/lines';
import { hitsUnder } from '../editing/pickThing';
import { WorldLabels, type WorldLabel } from '../editing/WorldLabels';
import type { Feature } from '../feature';
import { ParamsForm } from '../terrain/ParamsForm';
import { LIFT } from './meshView';
import { SURFACES } from './messages';
import { navigationStateOf, PROBE_MODE, ProbeOptions, type NavigationState } from './state';
import './navigation.css';

const [PATH_COLOR, LINK_COLOR] = ['#ffeb3b', '#e08cff'];
const ARC_PIECES = 12;

const lifted = (point: Vec3): Vec3 => add(point, [0, 2 * LIFT, 0]);

/** The ends of the lines of a leap. */
function arc(from: Vec3, to: Vec3): Vec3[] {
  const height = Math.min(vec3.distance(from, to), 16);
  return Array.from({ length: 2 * ARC_PIECES }, (_, end) => {
    const share = Math.ceil(end / 2) / ARC_PIECES;
    const point = from.map((value, axis) => lerp(value, to[axis], share)) as Vec3;
    return add(lifted(point), [0, height * share * (1 - share), 0]);
  });
}

function drawRoute(lines: Lines, { waypoints, arrives }: Route, goal: Vec3): void {
  waypoints.slice(1).forEach(({ point, by }, index) => {
    const from = waypoints[index].point;
    if (by === 'walk') lines.add([from, point].map(lifted), PATH_COLOR);
    else lines.add(arc(from, point), LINK_COLOR);
  });
  if (!arrives) lines.add([waypoints.at(-1)!.point, goal].map(lifted), SURFACES.island.color);
}

/** What the probe has found, by the label of each line. */
function findings({ route, ends, options }: NavigationState): Record<string, string> | undefined {
  const [found, goal] = [route.value, ends.value[1]];
  if (!found || !goal) return undefined;
  if (found === 'offMesh') return { 'No way': 'The start is off the mesh' };
  if (!found.arrives)
    return { 'No way': `${vec3.distance(found.waypoints.at(-1)!.point, goal).toFixed(1)} m short` };
  const { length, seconds } = measureRoute(found, options.value.speed);
  return { Length: `${length.toFixed(1)} m`, 'Walking time': `${seconds.toFixed(1)} s` };
}

function ProbePanel({ state }: { state: NavigationState }): VNode {
  const found = findings(state);
  return (
    <>
      <Section title="Path">
        <ParamsForm
          schema={ProbeOptions}
          params={state.options.value}
          onChange={(next) => (state.options.value = next)}
        />
        {Object.entries(found ?? {}).map(([label, value]) => (
          <Field key={label} label={label}>
            <span class="selectable">{value}</span>
          </Field>
        ))}
        {!found && <Empty>Click a start and then a goal, to see the path between them.</Empty>}
      </Section>
      <Section title="Navigation mesh">
        <ul class="navigation-legend" aria-busy={state.isBuilding.value}>
          {Object.values(SURFACES).map(({ title, color }) => (
            <li key={title}>
              <span style={{ background: color }} />
              {title}
            </li>
          ))}
        </ul>
        {state.isBuilding.value && <Empty>Building…</Empty>}
      </Section>
    </>
  );
}

/** Shows the navigation mesh, and the path between two clicks. */
export const navigation: Feature = (editor) => {
  const { viewport } = editor;
  const state = navigationStateOf(editor);
  const { ends, route } = state;
  const lines = new Lines({ width: 3, hiddenOpacity: 0.4 });
  viewport.helpers.add(lines.object);
  state.watch();

  effect(() => {
    lines.redraw(() => {
      if (!state.isShown.value) return;
      for (const link of state.links.value) lines.add(arc(...link), LINK_COLOR);
      for (const end of ends.value) lines.add([end, add(end, [0, 2, 0])], PATH_COLOR);
      if (typeof route.value === 'object' && ends.value[1])
        drawRoute(lines, route.value, ends.value[1]);
    });
    viewport.redraw();
  });
  function labels(): WorldLabel[] {
    const found = state.isShown.value && findings(state);
    if (!found) return [];
    const text = found['No way'] ? `No way: ${found['No way']}` : Object.values(found).join(', ');
    return [{ point: add(ends.value[1], [0, 2.5, 0]), text }];
  }

  return {
    modes: [
      {
        action: PROBE_MODE,
        hints: () => [['Click', ends.value.length === 1 ? 'set the goal' : 'set the start']],
        press(pointer) {
          const point = hitsUnder(editor, pointer)[0]?.point ?? pointer.ground;
          if (!point) return undefined;
          route.value = undefined;
          ends.value = ends.value.length === 1 ? [ends.value[0], point] : [point];
          return undefined;
        },
        Options: () => <ProbePanel state={state} />,
      },
    ],
    Overlay: () => <WorldLabels viewport={viewport} labels={labels} />,
  };
};
