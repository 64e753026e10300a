import { batch, effect, signal, type ReadonlySignal } from '@preact/signals';
import { LARGE_TEXT } from '../../src/core/base';
import { gridOf } from '../../src/core/model/heightfield';
import type { Scene } from '../../src/core/scene/level';
import type { EditedScene } from '../scene/editedScene';

/** Models that come within this time spare placing everything twice, without them and with them. */
const MODELS_MS = 300;

const afterFrame = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Keeps a level drawn. A large one starts with its ground, and the rest follows a frame later. */
export class FirstPicture {
  /** Settles once the level has been drawn with all its models. */
  readonly finished: Promise<void>;
  private readonly isGroundOnly = signal(false);

  constructor(
    private readonly drawn: EditedScene,
    private readonly scene: ReadonlySignal<Scene>,
    textLength: number,
  ) {
    this.isGroundOnly.value = textLength >= LARGE_TEXT && gridOf(scene.value.level) !== undefined;
    effect(() => (this.isWhole ? drawn.show(scene.value) : drawn.showGround(scene.value)));
    this.finished = this.finish();
  }

  get isWhole(): boolean {
    return !this.isGroundOnly.value;
  }

  private async finish(): Promise<void> {
    const { models } = this.drawn;
    if (!this.isWhole) {
      await afterFrame();
      this.loadModels();
      await Promise.race([models.untilIdle(), new Promise((end) => setTimeout(end, MODELS_MS))]);
      batch(() => {
        this.isGroundOnly.value = false;
        // Outlines and labels follow what is drawn by this version.
        models.version.value++;
      });
    }
    await models.untilIdle();
    await afterFrame();
  }

  private loadModels(): void {
    const [{ models }, { entities, doodads }] = [this.drawn, this.scene.value];
    const kinds = new Set<string>();
    doodads.forEach((cell) => cell.doodads.kinds.forEach((kind) => kinds.add(kind)));
    for (const name of kinds) void models.load({ source: 'doodad', name });
    entities.forEach(({ archetype }) => {
      for (const visual of archetype.visuals('editor')) void models.load(visual);
    });
  }
}
