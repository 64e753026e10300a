import { Matrix4, MeshBasicMaterial, type Material, type MeshLambertMaterial } from 'three';
import { matrixOf } from '../../core/base';
import type { SolidFields } from '../../core/model/components';
import type { CollisionMesh } from '../../core/scene/entities';
import {
  areBooleansLoaded,
  faceted,
  isCutter,
  loadBooleans,
  uncutMesh,
  type SceneSolid,
} from '../../core/scene/solids';
import type { Appearance } from '../entities/appearance';
import { bufferGeometryOf, modelOf, type Model } from '../models/model';
import type { Models } from '../models/models';
import { gridMaterial, texturedMaterial } from './solidMaterial';

/** A cutter is not drawn, and can still be clicked. */
const UNSEEN = new MeshBasicMaterial({ visible: false });
/** A cutter is a little smaller for a click, so that a click on the wall of a room takes its hollow. */
const CUTTER_INSET = 0.002;

interface Made {
  readonly mesh: CollisionMesh;
  readonly model: Model;
}

/** Up to this many triangles, copying a solid's costs less than a draw call of its own. */
const MOST_MERGED = 2000;

function modelOfSolid(mesh: CollisionMesh, material: Material): Model {
  const model = modelOf([{ geometry: bufferGeometryOf({ ...faceted(mesh), uvs: [] }), material }]);
  return { ...model, isOneOff: model.triangles <= MOST_MERGED };
}

/** The models of one view's solids. Each is made for one entity, and freed when that is reshaped. */
export class SolidModels {
  private readonly made = new Map<string, Made[]>();
  private readonly materials = new Map<string, Material>();

  constructor(
    private readonly models: Models,
    private readonly shownIn: 'editor' | 'game',
    /** Tells whatever draws a model that it is gone. */
    private readonly onFree: (model: Model) => void,
  ) {}

  /** How an entity is drawn, given how it is drawn without its solids. */
  appearanceOf(id: string, base: Appearance, solids: readonly SceneSolid[]): Appearance {
    const earlier = this.made.get(id) ?? [];
    if (solids.length + earlier.length === 0) return base;
    const shown = solids.flatMap((solid) => {
      const mesh = this.meshOf(solid);
      if (mesh.indices.length === 0) return [];
      const material = isCutter(solid.placed) ? UNSEEN : this.materialOf(solid.placed.fields);
      const model =
        earlier.find((each) => each.mesh === mesh && each.model.parts[0].material === material)
          ?.model ?? modelOfSolid(mesh, material);
      return { mesh, model, transform: solid.placed.local, isSurface: material !== UNSEEN };
    });
    this.replace(id, shown);
    if (shown.length === 0) return base;
    const models = [...(base.isMarker ? [] : base.models), ...shown];
    const box = base.isMarker ? base.box.clone().makeEmpty() : base.box.clone();
    for (const { model, transform } of shown)
      box.union(model.box.clone().applyMatrix4(new Matrix4().fromArray(matrixOf(transform))));
    return {
      ...base,
      models,
      box,
      isMarker: base.isMarker && !shown.some(({ isSurface }) => isSurface),
    };
  }

  remove(id: string): void {
    this.replace(id, []);
  }

  clear(): void {
    for (const id of this.made.keys()) this.remove(id);
    for (const material of this.materials.values()) material.dispose();
    this.materials.clear();
  }

  private replace(id: string, next: Made[]): void {
    for (const { model } of this.made.get(id) ?? []) {
      if (next.some((each) => each.model === model)) continue;
      this.onFree(model);
      model.parts[0].geometry.dispose();
    }
    if (next.length > 0) this.made.set(id, next);
    else this.made.delete(id);
  }

  private meshOf(solid: SceneSolid): CollisionMesh {
    const { fields, world, problem } = solid.placed;
    if (!problem && isCutter(solid.placed) && this.shownIn === 'editor') {
      const { positions, indices } = uncutMesh(fields, world.scale);
      const middle = [0, fields.size[1] / 2, 0];
      return {
        indices,
        positions: positions.map((at, index) => at + CUTTER_INSET * (middle[index % 3] - at)),
      };
    }
    if (!solid.isCut || areBooleansLoaded()) return solid.mesh;
    this.models.awaitAlso(loadBooleans());
    return uncutMesh(fields, world.scale);
  }

  /** Until its texture has loaded, and if that cannot be read, a solid shows its grid. */
  private materialOf({ color, texture, textureSize }: SolidFields): Material {
    const picture = texture ? this.models.get({ source: 'file', name: texture }) : undefined;
    const map = (picture?.parts[0]?.material as MeshLambertMaterial | undefined)?.map;
    const key = map ? `${map.uuid} ${textureSize}` : color;
    if (!this.materials.has(key))
      this.materials.set(key, map ? texturedMaterial(map, textureSize) : gridMaterial(color));
    return this.materials.get(key)!;
  }
}
