import { computed, effect, signal } from '@preact/signals';
import { Type, type Static } from '@sinclair/typebox';
import { memoized, messageOf, type Vec3 } from '../../../src/core/base';
import { Choice, withDefaults } from '../../../src/core/records';
import type { Route } from '../../../src/core/scene/navigation';
import { log } from '../../shell/log';
import { remembered } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { overlaysOf } from '../terrain/overlays';
import { MeshView } from './meshView';
import { NavigationWorker } from './navigationWorker';

export const PROBE_MODE = 'tool.path';
/** After an edit or a move of the camera, in milliseconds. */
const DELAY = 120;
/** The drawn part of a large level moves with the camera in steps of this many metres. */
const FOCUS_STEP = 32;

export const ProbeOptions = Type.Object({
  traveller: Choice(['guard', 'player'], {
    title: 'Who',
    description: 'A guard walks and takes links. The player also swims, jumps and drops.',
    default: 'guard',
  }),
  speed: Type.Number({ description: 'The walking speed.', minimum: 0.1, default: 2, unit: 'm/s' }),
  doorsOpen: Type.Boolean({
    description: 'Counts every door as open and every lift as running, as the checks do.',
    default: true,
  }),
});

/** The navigation mesh of a level view, kept up with edits for as long as it shows. */
export class NavigationState {
  readonly options = remembered(
    'pathProbe',
    withDefaults(ProbeOptions, {} as Static<typeof ProbeOptions>),
  );
  readonly isShown = computed(
    () => overlaysOf(this.editor).value.navigation || this.editor.mode.value === PROBE_MODE,
  );
  readonly isBuilding = signal(false);
  /** The one or two points that have been clicked. */
  readonly ends = signal<readonly Vec3[]>([]);
  readonly route = signal<Route | 'offMesh' | undefined>(undefined);
  readonly links = signal<readonly (readonly [Vec3, Vec3])[]>([]);
  readonly view = new MeshView();
  private readonly focus = signal('');
  private worker?: Promise<NavigationWorker>;
  private refreshes = 0;

  constructor(private readonly editor: LevelEditor) {}

  /** Starts to follow the level, the camera and the probe. */
  watch(): void {
    const { viewport, store, resolved } = this.editor;
    viewport.helpers.add(this.view.object);
    viewport.beforeDraw(({ focus }) => {
      this.focus.value = [focus.x, focus.z].map((value) => Math.round(value / FOCUS_STEP)).join();
    });
    effect(() => {
      this.view.object.visible = this.isShown.value;
      viewport.redraw();
      if (!this.isShown.value) return undefined;
      void [
        store.shown.value,
        resolved.value,
        this.options.value,
        this.ends.value,
        this.focus.value,
      ];
      const refresh = ++this.refreshes;
      this.isBuilding.value = true;
      const timer = setTimeout(() => {
        this.refresh(refresh)
          .catch((error) =>
            log('error', `The navigation mesh cannot be built. ${messageOf(error)}`),
          )
          .finally(() => (this.isBuilding.value = refresh !== this.refreshes));
      }, DELAY);
      return () => clearTimeout(timer);
    });
  }

  private async refresh(refresh: number): Promise<void> {
    const { viewport, store, resolved } = this.editor;
    const worker = await (this.worker ??= NavigationWorker.start({
      showTile: (key, picture) => (this.view.show(key, picture), viewport.redraw()),
      showLinks: (links) => void (this.links.value = links),
    }));
    const { doorsOpen, traveller } = this.options.value;
    await worker.update(store.shown.value, resolved.value, doorsOpen ? 'open' : 'asPlaced');
    const [from, to] = this.ends.value;
    const route = to && ((await worker.probe(from, to, traveller)) ?? 'offMesh');
    if (refresh !== this.refreshes) return;
    this.route.value = route;
    await worker.draw([...viewport.rig.pose.focus]);
  }
}

export const navigationStateOf = memoized((editor: LevelEditor) => new NavigationState(editor));
