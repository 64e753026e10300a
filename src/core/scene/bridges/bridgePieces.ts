import { vec3 } from 'gl-matrix';
import { pieceId } from '../../base/ids';
import { distanceOnMap } from '../../base/math/plane';
import type { Placed, Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import type { Entity } from '../../model/components/entity';
import type { roadKind } from '../../model/graphs/kinds';
import type { Span } from '../graphs/spans';
import {
  divideLine,
  lengthOnMap,
  pointBetween,
  rotationAlong,
  type HeightFinder,
  type LinePoint,
  type Piece,
} from '../links/piece';
import {
  bayPart,
  MODEL_LENGTH,
  MODEL_PIER_HEIGHT,
  MODEL_WIDTH,
  PILLAR,
  stonePier,
} from './bridgeParts';

// Lengths are in metres.
/** Keeps the ends of the deck clear of the road that they lie on. */
const LIFT = 0.03;
/** On a curve, one piece of deck overlaps the next. Every other one is higher, or they would flicker. */
const OVERLAP_STEP = 0.004;
const PIERS_APART = 6;
/** From the way down to the top of a pier, and from the ground down to its foot. */
const [DECK_DEPTH, FOOTING] = [0.45, 0.5];
/** A pier that stands this high above the water has braces, unless the deck is steeper than this. */
const [BRACED_HEIGHT, BRACED_DEGREES] = [1.5, 6];
/** The most things in a bay: a deck, two rails and a pier. */
const PIECES_IN_BAY = 4;

export type BridgeStyle = Pick<
  (typeof roadKind.fields)['static'],
  'deck' | 'rail' | 'pier' | 'rails' | 'pieceLength'
>;

/** The bridges that start on the links which leave one node. */
export interface BridgePlan {
  readonly kind: 'bridge';
  readonly node: string;
  readonly style: BridgeStyle;
  readonly spans: readonly Span[];
}

/** Where two bays meet. A bay is one length of deck with its rails. */
interface Joint {
  readonly middle: Vec3;
  /** Left and right. */
  readonly edges: readonly Vec3[];
  readonly width: number;
  readonly rotation: Vec3;
}

const lineOf = ({ stations }: Span): LinePoint[] =>
  stations.map(({ x, y, z, halfWidth }) => [x, y + LIFT, z, halfWidth]);

/** An even number, so that a pier can stand under the crown. */
const baysIn = (span: Span, { pieceLength }: BridgeStyle): number =>
  2 * Math.max(1, Math.round(lengthOnMap(lineOf(span)) / pieceLength / 2));

/** No fewer than `bridgePieces` would make, without making them. */
export const sizeOfBridges = ({ spans, style }: BridgePlan): number =>
  spans.reduce((sum, span) => sum + PIECES_IN_BAY * (baysIn(span, style) + 2), 0);

function jointsOf(span: Span, bays: number): Joint[] {
  const points = divideLine(lineOf(span), bays);
  return points.map(([x, y, z, halfWidth], at) => {
    const [last, next] = [points[Math.max(at - 1, 0)], points[Math.min(at + 1, bays)]];
    const reach = halfWidth / (distanceOnMap(last, next) || 1);
    const [dx, dz] = [(next[0] - last[0]) * reach, (next[2] - last[2]) * reach];
    return {
      middle: [x, y, z],
      edges: [-1, 1].map((side): Vec3 => [x - dz * side, y, z + dx * side]),
      width: 2 * halfWidth,
      rotation: rotationAlong(last, next),
    };
  });
}

/** Collects the pieces of one bridge. */
class Bridge {
  readonly pieces: Piece[] = [];
  private readonly joints: readonly Joint[];

  constructor(
    private readonly id: string,
    private readonly span: Span,
    private readonly style: BridgeStyle,
    private readonly catalog: Catalog,
    private readonly heightAt: HeightFinder,
  ) {
    this.joints = jointsOf(span, baysIn(span, style));
    this.addDeck();
    if (style.rails) this.addRails();
    this.addPiers();
  }

  private add(name: string, entity: Entity, place: Required<Placed>): void {
    this.pieces.push({ id: pieceId(this.id, name), entity, place });
  }

  private addDeck(): void {
    const { deck, pieceLength } = this.style;
    const entity = bayPart(this.catalog, 'deck', deck, pieceLength);
    this.joints.slice(1).forEach((to, at) => {
      const from = this.joints[at];
      // As long as its outer edge, so that no wedge opens on a curve.
      const length = Math.max(
        ...from.edges.map((edge, side) => vec3.distance(edge, to.edges[side])),
      );
      const position = pointBetween(from.middle, to.middle, 0.5);
      position[1] += (at % 2) * OVERLAP_STEP;
      const width = Math.max(from.width, to.width);
      this.add(`deck${at + 1}`, entity, {
        position,
        rotation: rotationAlong(from.middle, to.middle),
        scale: [length / (deck ? pieceLength : MODEL_LENGTH), 1, width / MODEL_WIDTH],
      });
    });
  }

  /** They stop short of a junction, where they would stand across the other roads. */
  private addRails(): void {
    const { joints, span } = this;
    const { rail, pieceLength } = this.style;
    const entity = bayPart(this.catalog, 'rail', rail, pieceLength);
    const ends = [joints[0], joints.at(-1)!].filter((_, side) => span.junctions[side]);
    const railed = joints.filter(({ middle }) =>
      ends.every((end) => distanceOnMap(end.middle, middle) > 0.6 * end.width),
    );
    if (railed.length < 2) return;
    ['left', 'right'].forEach((name, side) => {
      const line = railed.map(({ edges }) => edges[side]);
      line.slice(1).forEach((to, at) =>
        this.add(`${name}Rail${at + 1}`, entity, {
          position: pointBetween(line[at], to, 0.5),
          rotation: rotationAlong(line[at], to),
          scale: [vec3.distance(line[at], to) / (rail ? pieceLength : MODEL_LENGTH), 1, 1],
        }),
      );
      if (rail) return;
      [railed[0], railed.at(-1)!].forEach(({ edges, rotation }, at) =>
        this.add(`${name}Pillar${at + 1}`, PILLAR, {
          position: edges[side],
          rotation: [0, rotation[1], 0],
          scale: [1, 1, 1],
        }),
      );
    });
  }

  /** One at each end, and others at even distances. Where the deck lies on the land, it needs none. */
  private addPiers(): void {
    const { joints, heightAt } = this;
    const { pier } = this.style;
    const bays = joints.length - 1;
    const length = lengthOnMap(joints.map(({ middle }) => middle));
    const openings = Math.min(bays, Math.ceil(length / PIERS_APART));
    for (let index = 0; index <= openings; index++) {
      const { middle, edges, width, rotation } = joints[Math.round((index * bays) / openings)];
      const top = middle[1] - DECK_DEPTH;
      const ground = Math.min(...[middle, ...edges].map(([x, , z]) => heightAt(x, z)));
      if (ground >= top) continue;
      const height = top - ground + FOOTING;
      const isBraced =
        index % openings > 0 &&
        top - Math.max(ground, this.span.water) > BRACED_HEIGHT &&
        Math.abs(rotation[2]) < BRACED_DEGREES;
      this.add(`pier${index + 1}`, pier ? { object: pier } : stonePier(height, isBraced), {
        position: [middle[0], pier ? top - height : top, middle[2]],
        rotation: [0, rotation[1], 0],
        scale: [1, pier ? height / MODEL_PIER_HEIGHT : 1, width / MODEL_WIDTH],
      });
    }
  }
}

export const bridgePieces = (
  { node, spans, style }: BridgePlan,
  catalog: Catalog,
  heightAt: HeightFinder,
): Piece[] =>
  spans.flatMap(
    (span, at) =>
      new Bridge(pieceId(node, `bridge${at + 1}`), span, style, catalog, heightAt).pieces,
  );
