import { effect, signal } from '@preact/signals';
import { memoized } from '../../../src/core/base';
import type { Placeable } from '../../../src/core/edit/prefabs';
import type { Bounds } from '../../../src/core/edit/selection';
import type { Gesture } from '../../../src/core/edit/tools';
import type { Model } from '../../../src/three/models/model';
import { loadPlaceable } from '../../../src/three/models/prefabModel';
import { catalog } from '../../shell/view';
import { kitOf } from '../editing/kitState';
import { boundsOfBox } from '../editing/pieceSnaps';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';
import { Ghost } from './ghost';
import { layPieces, spotFor, type Held, type Spot } from './placing';
import { armedOf } from './toolState';

/** Until a model has loaded. */
const UNKNOWN_SIZE: Bounds = { min: [-0.5, 0, -0.5], max: [0.5, 1, 0.5] };

/** Shows where an asset would go, and puts it there. It serves the Place tool, and a drag from the browser. */
export class Placer {
  readonly yaw = signal(0);
  /** What is being dragged. It goes before what the Place tool holds. */
  readonly dragged = signal<Placeable | undefined>(undefined);
  readonly spot = signal<Spot | undefined>(undefined);
  private readonly model = signal<Model | undefined>(undefined);

  constructor(private readonly editor: LevelEditor) {
    const { models } = editor.scene;
    const ghost = new Ghost(editor.viewport);
    effect(() => {
      void models.version.value;
      const { ref } = this;
      this.model.value = undefined;
      if (ref)
        void loadPlaceable(models, catalog.value, ref).then(
          (loaded) => this.ref === ref && (this.model.value = loaded),
        );
    });
    effect(() => {
      const spot = this.spot.value;
      ghost.show(spot && this.model.value, spot?.position, spot?.yaw);
    });
  }

  hover(pointer: Pointer | undefined): void {
    const { editor } = this;
    const piece = pointer && !editor.store.draft.value ? this.held : undefined;
    this.spot.value = piece && spotFor(editor, pointer!, piece);
    kitOf(editor).joint.value = this.spot.value?.joint;
  }

  press(pointer: Pointer): Gesture<Pointer> | undefined {
    const piece = this.held;
    return piece && layPieces(this.editor, pointer, piece);
  }

  private get ref(): Placeable | undefined {
    return this.dragged.value ?? armedOf(this.editor).value;
  }

  private get held(): Held | undefined {
    const [{ ref }, box] = [this, this.model.value?.box];
    return ref && { ref, box: box ? boundsOfBox(box) : UNKNOWN_SIZE, yaw: this.yaw.value };
  }
}

export const placerOf = memoized((editor: LevelEditor) => new Placer(editor));
