import { InputError } from '../../base/errors';
import { NO_COLLISION_MODELS } from '../../scene/collision/collisionModels';
import { builtObstacles } from '../../scene/collision/sceneCollision';
import { settingsOf } from '../../model/level/level';
import { buildTile } from '../../scene/navigation/buildTile';
import { extentOf } from '../../scene/navigation/extent';
import { squaresIn } from '../../scene/navigation/obstacleGrid';
import { loadRecast } from '../../scene/navigation/recast';
import { SceneNavigation } from '../../scene/navigation/sceneNavigation';
import { numbers, section, texts, type Section } from './section';
import type { BakeSources } from './withCollision';

const MAX_BAKED_TILES = 2 ** 14;

/**
 * The navigation mesh as Detour tiles, if the level asks for it or has its assets. Detour wants y up, so these are in
 * Hillfort's own axes and metres under every preset.
 */
export async function navigationSections({
  scene,
  file,
  assetSections,
  warn,
  collisionModels = NO_COLLISION_MODELS,
}: BakeSources): Promise<Section[]> {
  const isAsked = settingsOf(scene.level).bakeNavigation;
  if (!isAsked && !assetSections) return [];
  const recast = await loadRecast();
  const navigation = new SceneNavigation(
    recast,
    scene,
    builtObstacles(scene, collisionModels),
    'open',
  );
  try {
    const { mesh, links } = navigation;
    const { tileSize } = mesh.agent;
    const extent = extentOf(navigation);
    const count =
      ((extent.maxX - extent.minX) / tileSize + 1) * ((extent.maxZ - extent.minZ) / tileSize + 1);
    if (!(count <= MAX_BAKED_TILES)) {
      const problem = `The navigation mesh would have ${Math.round(count)} tiles, and a bake holds ${MAX_BAKED_TILES}. A larger agent radius makes fewer.`;
      if (isAsked) throw new InputError(problem, { file });
      warn?.(`${problem} It is left out.`);
      return [];
    }
    const tiles = squaresIn(extent, tileSize).flatMap((square) => {
      const bytes = buildTile(recast, mesh.inputOf(...square));
      return bytes ? { square, bytes } : [];
    });
    const data = new Uint8Array(tiles.reduce((sum, { bytes }) => sum + bytes.length, 0));
    let end = 0;
    const offsets = tiles.map(
      ({ bytes }) => (data.set(bytes, end), (end += bytes.length) - bytes.length),
    );
    const [from, to] = (['from', 'to'] as const).map((side) =>
      numbers(
        'f32',
        links.flatMap((link) => link[side].point),
        3,
      ),
    );
    return [
      section('navigation', '', { tileSize: numbers('f32', [tileSize]) }),
      section('navTiles', '', {
        place: numbers(
          'i32',
          tiles.flatMap(({ square }) => square),
          2,
        ),
        offset: numbers('u32', offsets),
        size: numbers(
          'u32',
          tiles.map(({ bytes }) => bytes.length),
        ),
      }),
      section('navData', '', { byte: numbers('u8', data) }),
      section('navLinks', '', { from, to, travel: texts(links.map(({ kind }) => kind)) }),
    ];
  } finally {
    navigation.dispose();
  }
}
