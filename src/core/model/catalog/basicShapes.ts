import { BRIDGE_SHAPES, bridgeAsset } from './bridgeShapes';
import type { Part } from './definition';

const common = { color: '#c8c8c8', position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1] };
const round = { radius: 0.5, height: 1, sides: 24 };

/** Unreal's own meshes, which no project has as a file. Each is 1 m across and centred. */
const BASIC_SHAPES = new Map(
  Object.entries({
    Cube: { type: 'box', size: [1, 1, 1] },
    Plane: { type: 'box', size: [1, 0.001, 1] },
    Sphere: { type: 'sphere', radius: round.radius, sides: round.sides },
    Cylinder: { type: 'cylinder', ...round, taper: 1 },
    Cone: { type: 'cone', ...round },
  }).map(([name, shape]) => [`/Engine/BasicShapes/${name}`, [{ ...common, ...shape } as Part]]),
);

const BRIDGE_ASSETS = new Map<string, readonly Part[]>(
  Object.entries(BRIDGE_SHAPES).map(([name, parts]) => [bridgeAsset(name), parts]),
);

/** What is drawn for a mesh that has no model, if its asset is one of those shapes or a part of a bridge. */
export const basicShapeOf = (asset: string): readonly Part[] | undefined =>
  BRIDGE_ASSETS.get(asset) ?? BASIC_SHAPES.get(asset.replace(/\.\w+$/, ''));
