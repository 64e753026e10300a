import { vec3 } from 'gl-matrix';
import { DirectionalLight, Group, PointLight, Sphere, SpotLight } from 'three';
import type { FieldsOf, light } from '../../core/model/components';
import { add, compose, RADIANS, rotated, type Transform } from '../../core/base';
import type { CameraFrame } from '../stage';

type Fields = FieldsOf<typeof light>;
type Lamp = PointLight | SpotLight | DirectionalLight;

export interface PlacedLight {
  readonly fields: Fields;
  readonly transform: Transform;
}

/** Each lamp costs something for every pixel, so there are only so many. */
const KINDS = {
  point: { most: { high: 16, low: 8 }, create: () => new PointLight() },
  spot: { most: { high: 4, low: 4 }, create: () => new SpotLight() },
  directional: { most: { high: 1, low: 1 }, create: () => new DirectionalLight() },
};

/** A directional light adds to the level's own sun, so its lux are toned down to that scale. */
const [PER_LUX, BRIGHTEST_SUN] = [0.1, 1.5];

function aim(lamp: Lamp, { fields, transform: { position, quaternion } }: PlacedLight): void {
  lamp.color.set(fields.color);
  lamp.position.set(...position);
  if (lamp instanceof DirectionalLight) {
    lamp.intensity = Math.min(fields.intensity * PER_LUX, BRIGHTEST_SUN);
  } else {
    lamp.intensity = fields.intensity;
    lamp.distance = fields.range;
  }
  if (lamp instanceof SpotLight) {
    lamp.angle = fields.outerAngle * RADIANS;
    lamp.penumbra = Math.max(0, 1 - fields.innerAngle / (fields.outerAngle || 1));
  }
  if (!(lamp instanceof PointLight))
    lamp.target.position.set(...add(position, rotated([0, 0, -1], quaternion)));
}

/** Lets the light components nearest to the camera's focus light the scene, if they reach what it sees. */
export class EntityLights {
  readonly object = new Group();
  private readonly lights = new Map<string, readonly PlacedLight[]>();
  private readonly lamps: Record<Fields['kind'], Lamp[]> = { point: [], spot: [], directional: [] };

  set(id: string, lights: readonly PlacedLight[], world: Transform): void {
    if (lights.length === 0) return void this.lights.delete(id);
    this.lights.set(
      id,
      lights.map(({ fields, transform }) => ({ fields, transform: compose(world, transform) })),
    );
  }

  clear(): void {
    this.lights.clear();
  }

  prepare({ focus, frustum, quality }: CameraFrame): void {
    const centre = focus.toArray();
    const away = ({ transform }: PlacedLight): number => vec3.sqrDist(transform.position, centre);
    const nearest = [...this.lights.values()].flat().sort((a, b) => away(a) - away(b));
    const reach = new Sphere();
    const isSeen = ({ fields: { kind, range }, transform }: PlacedLight): boolean => {
      reach.center.fromArray(transform.position);
      reach.radius = kind === 'directional' || range === 0 ? Infinity : range;
      return frustum.intersectsSphere(reach);
    };
    for (const kind of Object.keys(KINDS) as Fields['kind'][]) {
      const all = nearest.filter(({ fields }) => fields.kind === kind);
      const most = KINDS[kind].most[quality];
      const lit = all.filter(isSeen).slice(0, most);
      this.lampsFor(kind, Math.min(all.length, most)).forEach((lamp, index) =>
        index < lit.length ? aim(lamp, lit[index]) : (lamp.intensity = 0),
      );
    }
  }

  /** Another number of lamps recompiles every material, so it only ever doubles. */
  private lampsFor(kind: Fields['kind'], needed: number): Lamp[] {
    const lamps = this.lamps[kind];
    while (needed > 0 && lamps.length < 2 ** Math.ceil(Math.log2(needed))) {
      const lamp = KINDS[kind].create();
      this.object.add(lamp, ...('target' in lamp ? [lamp.target] : []));
      lamps.push(lamp);
    }
    return lamps;
  }
}
