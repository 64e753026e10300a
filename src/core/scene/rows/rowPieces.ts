import { vec3 } from 'gl-matrix';
import { pieceId } from '../../base/ids';
import { RADIANS } from '../../base/math/scalar';
import { eulerOf, quaternionOf, turned, type Placed, type Vec3 } from '../../base/math/transform';
import { hashText, seededRandom, type Random } from '../../base/random';
import {
  divideLine,
  lengthOnMap,
  pointBetween,
  rotationAlong,
  type HeightFinder,
  type Piece,
} from '../links/piece';
import {
  isEmpty,
  postOf,
  type Repeated,
  type RowPlan,
  type RowRun,
  type RowStyle,
} from './rowPlan';

/** Turns a point whose y is above the ground into one in world space. */
type Lift = (point: Vec3) => Vec3;

function pieceOf(id: string, what: Repeated, place: Required<Placed>, style: RowStyle): Piece {
  const { object, doodad, prefab } = what;
  const entity = { ...(object && { object }), ...(prefab && { prefab }) } as Piece['entity'];
  return {
    id,
    place,
    entity: object || prefab ? entity : undefined,
    doodad,
    isAnchored: style.follow === 'ground',
  };
}

/** Turned about its own upright axis, which on a slope is not the world's. */
function withTurn([, yaw, tilt]: Vec3, turn: number): Vec3 {
  if (tilt === 0 || turn === 0) return [0, yaw + turn, tilt];
  const quaternion = turned(quaternionOf([0, turn, 0]), quaternionOf([0, yaw, tilt]));
  return eulerOf(quaternion, [0, yaw + turn, 0]);
}

/** Evenly anywhere within a circle. */
function strayOf(random: Random, radius: number): [x: number, z: number] {
  const [away, angle] = [radius * Math.sqrt(random()), 2 * Math.PI * random()];
  return [away * Math.cos(angle), away * Math.sin(angle)];
}

function piecesOfRun({ id, line, count }: RowRun, style: RowStyle, lift: Lift): Piece[] {
  const { spacing, stretch, follow, turn, pivot, jitter, turnJitter, seed } = style;
  // Each piece has a start, a middle and an end.
  const points = divideLine(line, 2 * count);
  // By the link's length and not by ids or places, so that a copy, or a prefab made of it, looks the same.
  const random = seededRandom(hashText(lengthOnMap(line).toFixed(2), seed));
  const lengthAxis = Math.abs(Math.sin(turn * RADIANS)) > Math.SQRT1_2 ? 2 : 0;
  return Array.from({ length: count }, (_, index) => {
    const [start, onLine, end] = points.slice(2 * index, 2 * index + 3);
    const [ahead, aside] = strayOf(random, jitter);
    const heading = rotationAlong(start, end)[1] * RADIANS;
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    const strayed = ([x, y, z]: Vec3): Vec3 =>
      lift([x + ahead * cos + aside * sin, y, z + aside * cos - ahead * sin]);

    const [from, to] = [strayed(start), strayed(end)];
    let position = from;
    if (pivot === 'middle') {
      // On a curve, a piece that is to meet the next lies on the chord.
      const middle = stretch ? pointBetween(start, end, 0.5) : onLine;
      position = follow === 'slope' && stretch ? pointBetween(from, to, 0.5) : strayed(middle);
    }
    const tip: Vec3 = follow === 'slope' ? to : [to[0], from[1], to[2]];
    const scale: Vec3 = [1, 1, 1];
    if (stretch) scale[lengthAxis] = vec3.distance(from, tip) / spacing;
    const rotation = withTurn(rotationAlong(from, tip), turn + turnJitter * (2 * random() - 1));
    return pieceOf(pieceId(id, index + 1), style, { position, rotation, scale }, style);
  });
}

export function rowPieces({ node, style, runs, posts }: RowPlan, heightAt: HeightFinder): Piece[] {
  const lift: Lift = ([x, above, z]) => [x, style.height ?? heightAt(x, z) + above, z];
  const post = postOf(style);
  return [
    ...(isEmpty(style) ? [] : runs).flatMap((run) => piecesOfRun(run, style, lift)),
    ...(isEmpty(post) ? [] : posts).map(({ point, yaw }, index) =>
      pieceOf(
        pieceId(node, index === 0 ? 'post' : `post${index + 1}`),
        post,
        { position: lift(point), rotation: [0, yaw, 0], scale: [1, 1, 1] },
        style,
      ),
    ),
  ];
}
