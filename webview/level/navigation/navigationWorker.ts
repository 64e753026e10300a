import { Endpoint, type Vec3 } from '../../../src/core/base';
import type { Catalog } from '../../../src/core/model/catalog';
import { emptyLevel, type Level } from '../../../src/core/model/level';
import { builtObstacles } from '../../../src/core/scene/collision';
import type { Scene } from '../../../src/core/scene/level';
import type { Doors, Route, Traveller } from '../../../src/core/scene/navigation';
import { loadSolids } from '../../../src/core/scene/solids';
import { bundleUrl } from '../../shell/host';
import { collisionModelsOf } from '../../scene/models/collisionLoader';
import { encodeUpdate } from '../terrain/filters/levelUpdate';
import type { PageMethods, WorkerMethods } from './messages';

/** Builds the mesh off the main thread. The worker keeps its level and its tiles, and is sent only edits. */
export class NavigationWorker {
  private readonly endpoint: Endpoint<WorkerMethods, PageMethods>;
  private sent: { level: Level; catalog?: Catalog } = { level: emptyLevel };

  static async start(page: PageMethods): Promise<NavigationWorker> {
    // A webview can start a worker only from a blob.
    const script = await (await fetch(bundleUrl('navigation.worker.js'))).blob();
    return new NavigationWorker(
      new Worker(URL.createObjectURL(script), { name: 'navigation' }),
      page,
    );
  }

  private constructor(worker: Worker, page: PageMethods) {
    this.endpoint = new Endpoint((packet) => worker.postMessage(packet), reportError);
    this.endpoint.handle(page);
    worker.onmessage = ({ data }) => void this.endpoint.receive(data);
  }

  /** `level` is the stored one, which `scene` was made from. */
  async update(level: Level, scene: Scene, doors: Doors): Promise<void> {
    const [models] = await Promise.all([collisionModelsOf(scene), loadSolids(scene)]);
    const { sent } = this;
    const { catalog } = scene;
    this.sent = { level, catalog };
    await this.endpoint.call('update', {
      change: encodeUpdate(sent.level, level),
      catalog: catalog === sent.catalog ? undefined : catalog,
      obstacles: builtObstacles(scene, models),
      doors,
    });
  }

  draw(focus: Vec3): Promise<void> {
    return this.endpoint.call('draw', focus);
  }

  probe(from: Vec3, to: Vec3, traveller: Traveller): Promise<Route | undefined> {
    return this.endpoint.call('probe', from, to, traveller);
  }
}
