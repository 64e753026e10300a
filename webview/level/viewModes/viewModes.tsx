import type { VNode } from 'preact';
import { IconButton } from '../../controls/Button';
import { openMenu, type MenuItem, type MenuSections } from '../../controls/Menu';
import { actionItem } from '../../shell/ActionButton';
import { act, remembered } from '../../shell/view';
import { COLLISION_KINDS, showsCollision } from '../collision/collision';
import { stateOf } from '../editing/state';
import { WorldLabels } from '../editing/WorldLabels';
import type { Feature } from '../feature';
import { showsGraphs } from '../graphs/wanted';
import { SURFACES } from '../navigation/messages';
import { overlaysOf } from '../terrain/overlays';
import { drawWireframe } from './wireframe';
import { drawWiring, WIRE_KINDS } from './wiringView';
import './viewModes.css';

interface Swatch {
  readonly title: string;
  readonly color: string;
}

/** A row of the menu. It may read signals. */
interface Switch {
  readonly label: string;
  /** The action that toggles it. */
  readonly action: string;
  isOn(): boolean;
  /** What its colours mean. */
  legend?(): readonly Swatch[];
}

function Legends({ modes }: { modes: readonly Switch[] }): VNode {
  return (
    <div class="legends">
      {modes.map(
        ({ label, legend }) =>
          legend && (
            <div key={label} class="card legend">
              <strong>{label}</strong>
              {legend().map(({ title, color }) => (
                <span key={title}>
                  <i style={{ background: color }} /> {title}
                </span>
              ))}
            </div>
          ),
      )}
    </div>
  );
}

const itemOf = ({ action, label, isOn }: Switch): MenuItem =>
  actionItem(action, { label, icon: undefined, checked: isOn() });

/** The one menu of ways to see a level. They combine, and none of them is in the file. */
export const viewModes: Feature = (editor) => {
  const [wireframe, wiring] = [remembered('wireframe', false), remembered('wiring', false)];
  const [overlays, editing] = [overlaysOf(editor), stateOf(editor)];
  const isEditing = (): boolean => !editor.takeover.value?.exclusive;
  const showsHelpers = (): boolean => editing.options.value.helpers !== 'selected';
  drawWireframe(editor.viewport, () => wireframe.value && isEditing());
  const wiringLabels = drawWiring(editor, () => wiring.value && isEditing());

  const modes: readonly Switch[] = [
    { label: 'Wireframe', action: 'overlay.wireframe', isOn: () => wireframe.value },
    {
      label: 'Slope',
      action: 'overlay.walkable',
      isOn: () => overlays.value.walkable,
      legend: () => [{ title: `Steeper than ${overlays.value.steepest}°`, color: '#f2261f' }],
    },
    {
      label: 'Collision',
      action: 'overlay.collision',
      isOn: () => showsCollision(editor).value,
      legend: () => Object.values(COLLISION_KINDS),
    },
    {
      label: 'Navigation',
      action: 'overlay.navigation',
      isOn: () => overlays.value.navigation,
      legend: () => Object.values(SURFACES),
    },
    {
      label: 'Wiring',
      action: 'overlay.wiring',
      isOn: () => wiring.value,
      legend: () => Object.values(WIRE_KINDS),
    },
  ];
  const extras: readonly Switch[] = [
    { label: 'Graph Nodes', action: 'graph.toggle', isOn: () => showsGraphs(editor).value },
    { label: 'Triggers and Ranges', action: 'overlay.helpers', isOn: showsHelpers },
    { label: 'Contour Lines', action: 'overlay.contours', isOn: () => overlays.value.contours },
    { label: 'All Masks', action: 'overlay.masks', isOn: () => overlays.value.masks },
  ];
  const active = (): Switch[] => modes.filter(({ isOn }) => isOn());
  const menu = (): MenuSections => [
    [
      itemOf({ label: 'Shaded', action: 'overlay.none', isOn: () => active().length === 0 }),
      ...modes.map(itemOf),
    ],
    extras.map(itemOf),
    [actionItem('showLighting', { label: 'Lighting…' })],
  ];

  return {
    actions: {
      'overlay.none': () => Promise.all(active().map(({ action }) => act(action))),
      'overlay.wireframe': () => (wireframe.value = !wireframe.value),
      'overlay.wiring': () => (wiring.value = !wiring.value),
      'overlay.helpers': () =>
        editing.setOption({ helpers: showsHelpers() ? 'selected' : 'usual' }),
    },
    ViewBar() {
      const [first, ...more] = active();
      return (
        <IconButton
          icon="eye"
          name="overlays"
          label={`${first?.label ?? 'Shaded'}${more.length > 0 ? ` +${more.length}` : ''}`}
          tooltip="View modes"
          pressed={first !== undefined}
          onClick={({ currentTarget }) => openMenu(currentTarget as Element, menu())}
        />
      );
    },
    Overlay: () => (
      <>
        <WorldLabels viewport={editor.viewport} labels={wiringLabels} />
        {isEditing() && <Legends modes={active()} />}
      </>
    ),
  };
};
