import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { clamp, round4 } from '../../../src/core/base';
import { thingTransform } from '../../../src/core/edit/things';
import { groundHeight } from '../../../src/core/scene/terrain';
import { NumberField } from '../../controls/NumberField';
import { ActionButton } from '../../shell/ActionButton';
import { log } from '../../shell/log';
import type { Feature } from '../feature';
import { showGrid } from './gridLines';
import { showSectionCut } from './section';
import { kitOf } from '../editing/kitState';
import './kits.css';

const [FINEST_GRID, COARSEST_GRID] = [1 / 16, 256];
/** Shares of a storey: how far above its floor a cut begins, and how far a key moves it. */
const [CUT_SHARE, CUT_STEP] = [0.75, 0.125];

function HeightBar(props: {
  label: string;
  height: Signal<number | null>;
  actions: string[];
}): VNode | null {
  const { label, height, actions } = props;
  return height.value === null ? null : (
    <div class="height-bar">
      <span class="grow">{label}</span>
      <NumberField
        label={label}
        value={height.value}
        step={0.1}
        onEdit={(value) => (height.value = value)}
      />
      {actions.map((id) => (
        <ActionButton key={id} id={id} />
      ))}
    </div>
  );
}

/** The grid's size and height, and the section cut. */
export const storeys: Feature = (editor) => {
  const { snapping, viewport } = editor;
  const { options, gridHeight, cut } = kitOf(editor);
  showGrid(editor);
  showSectionCut(editor);

  /** The floor being worked on: the grid's, the selection's, or the ground in the middle of the view. */
  function floor(): number {
    const [thing, [x, , z]] = [editor.selection.value.at(-1), viewport.rig.pose.focus];
    return (
      gridHeight.value ??
      (thing ? thingTransform(editor.level, thing).position[1] : groundHeight(editor.level, x, z))
    );
  }
  const above = (height: number, storeys: number): number =>
    round4(height + storeys * options.value.storey);
  const moveCut = (storeys: number) => (): void => {
    cut.value = cut.value === null ? above(floor(), CUT_SHARE) : above(cut.value, storeys);
  };
  const moveGrid = (storeys: number) => (): void => {
    gridHeight.value = above(floor(), storeys);
    if (cut.value !== null) cut.value = above(gridHeight.value, CUT_SHARE);
  };
  const resizeGrid = (factor: number) => (): void => {
    const grid = clamp(snapping.value.grid * factor, FINEST_GRID, COARSEST_GRID);
    snapping.value = { ...snapping.value, grid };
    log('plain', `Grid: ${grid} m`);
  };
  const isPlaying = (): boolean | undefined => editor.takeover.value?.exclusive;

  return {
    actions: {
      'grid.smaller': resizeGrid(0.5),
      'grid.larger': resizeGrid(2),
      'grid.up': moveGrid(1),
      'grid.down': moveGrid(-1),
      'grid.ground': () => (gridHeight.value = null),
      'section.toggle': () => (cut.value = cut.value === null ? above(floor(), CUT_SHARE) : null),
      'section.up': moveCut(CUT_STEP),
      'section.down': moveCut(-CUT_STEP),
    },
    ViewBar: () => <ActionButton id="section.toggle" pressed={cut.value !== null} />,
    Overlay: () =>
      isPlaying() ? null : (
        <div class="height-bars">
          <HeightBar
            label="Section cut"
            height={cut}
            actions={['section.up', 'section.down', 'section.toggle']}
          />
          <HeightBar
            label="Grid height"
            height={gridHeight}
            actions={['grid.up', 'grid.down', 'grid.ground']}
          />
        </div>
      ),
  };
};
