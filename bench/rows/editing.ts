import { BoxGeometry, MeshBasicMaterial } from 'three';
import type { Level } from '../../src/core/model/level/level';
import { thingOf } from '../../src/core/edit/things/things';
import { IDENTITY } from '../../src/core/base/math/transform';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { transform } from '../../src/core/edit/selection/transform';
import { resolveScene } from '../../src/core/scene/level/scene';
import { EntityView } from '../../src/three/entityView';
import { modelOf } from '../../src/three/models/model';
import type { Models } from '../../src/three/models/models';
import { median, type Row } from '../measure';
import { referenceLevel } from '../reference';

const BUDGET_MS = 8;

/** From the gizmo's new place to the matrices that are drawn. */
function timeOfMove(): number {
  const level = referenceLevel();
  const cube = modelOf([{ geometry: new BoxGeometry(), material: new MeshBasicMaterial() }]);
  const view = new EntityView({ get: () => cube, marker: cube } as unknown as Models);
  let scene = resolveScene(level, emptyCatalog);
  view.show(scene);
  const things = level.entities
    .sorted()
    .slice(0, 1000)
    .map(([id]) => thingOf('entities', id));
  const gesture = transform.begin(
    {
      level,
      catalog: emptyCatalog,
      preview: (draft?: Level) => view.show((scene = resolveScene(draft!, emptyCatalog, scene))),
      commit: () => undefined,
    },
    { things, verb: 'Move', followsGround: true, sketch: (worlds) => view.sketch(worlds) },
    IDENTITY,
  );
  const times = Array.from({ length: 100 }, (_, step) => {
    const start = performance.now();
    gesture.update({ ...IDENTITY, position: [step / 10, 0, 1] });
    return performance.now() - start;
  });
  return median(times);
}

export const rows: Row[] = [
  {
    job: 'Drag 1,000 entities, one move',
    beside: 'Half a frame at 60 Hz',
    target: { atMost: 1 },
    measure: async () => [timeOfMove(), BUDGET_MS],
  },
];
