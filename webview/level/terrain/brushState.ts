import { batch, computed, type ReadonlySignal, type Signal } from '@preact/signals';
import { memoized } from '../../../src/core/base';
import { withDefaults } from '../../../src/core/records';
import { Brush, terrainBrushes, type TerrainBrush } from '../../../src/core/edit/brushes';
import { layersInOrder } from '../../../src/core/scene/terrain';
import { masksByName, type PaintableTable } from '../../../src/core/edit/terrain';
import { remembered } from '../../shell/view';
import type { LevelEditor } from '../editor';

export const TERRAIN_MODE = 'tool.terrain';

type Params = Readonly<Record<string, unknown>>;

const usualBrush = ({ usual }: TerrainBrush): Brush => withDefaults(Brush, usual as Brush);
const settingsKey = ({ id, usual }: TerrainBrush): string => (usual ? id : 'shared');

/** The terrain tool's choices, which VS Code keeps for each file. */
export class BrushState {
  readonly kind: ReadonlySignal<TerrainBrush>;
  readonly brush: Signal<Brush> = remembered('brush', usualBrush(terrainBrushes[0]));
  readonly airbrush = remembered('airbrush', true);
  private readonly kindId = remembered('brushKind', terrainBrushes[0].id);
  private readonly putAside = remembered<Record<string, Brush>>('otherBrushes', {});
  private readonly allParams = remembered<Record<string, Params>>('brushParams', {});
  private readonly targets = remembered<Partial<Record<PaintableTable, string>>>('paints', {});

  constructor(private readonly editor: LevelEditor) {
    this.kind = computed(
      () => terrainBrushes.find(({ id }) => id === this.kindId.value) ?? terrainBrushes[0],
    );
  }

  get params(): Params {
    const { id, params } = this.kind.value;
    return withDefaults(params, this.allParams.value[id]);
  }

  set params(params: Params) {
    this.allParams.value = { ...this.allParams.value, [this.kind.value.id]: params };
  }

  choose(kind: TerrainBrush): void {
    batch(() => {
      this.putAside.value = {
        ...this.putAside.value,
        [settingsKey(this.kind.value)]: this.brush.value,
      };
      this.brush.value = this.putAside.value[settingsKey(kind)] ?? usualBrush(kind);
      this.kindId.value = kind.id;
      this.editor.mode.value = TERRAIN_MODE;
    });
  }

  /** The layer or mask to paint: the chosen one or, if that is gone, the first in the list. */
  targetIn(table: PaintableTable, level = this.editor.level): string | undefined {
    const chosen = this.targets.value[table];
    if (chosen !== undefined && level[table].has(chosen)) return chosen;
    return (table === 'layers' ? layersInOrder(level).at(-1) : masksByName(level)[0])?.id;
  }

  setTarget(table: PaintableTable, id: string): void {
    this.targets.value = { ...this.targets.value, [table]: id };
  }
}

export const brushStateOf = memoized((editor: LevelEditor) => new BrushState(editor));
