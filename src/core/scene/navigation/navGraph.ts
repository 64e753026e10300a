import { overlap } from '../../base/math/plane';
import type { PlayerFields } from '../../model/components/builtIn/playerStart';
import { Area } from './areas';
import { tileBounds } from './buildTile';
import { leapsFrom, leapsOnto, type Crossing } from './leaps';
import type { NavMesh, NavPoint } from './navMesh';
import type { NavPolygon } from './navTile';
import { footprintOf, type Zone } from './zone';

/** A way that the level's author has declared, or that a lift gives. It goes one way. */
export interface NavLink {
  readonly kind: Crossing['kind'];
  readonly from: Zone;
  readonly to: Zone;
}

/** A guard walks and takes links. The player also swims, jumps and drops. */
export type Traveller = 'guard' | 'player';

/** Where one kind of traveller can go from each polygon. */
export class NavGraph {
  /** Without a `player`, it is a guard's. */
  constructor(
    readonly mesh: NavMesh,
    readonly links: readonly NavLink[],
    private readonly player?: PlayerFields,
  ) {}

  get canSwim(): boolean {
    return this.player !== undefined && this.player.swimSpeed > 0;
  }

  admits = ({ area }: NavPolygon): boolean => area !== Area.water || this.canSwim;

  placesIn(zone: Zone): NavPoint[] {
    return this.mesh.placesIn(zone).filter(({ polygon }) => this.admits(polygon));
  }

  walksFrom(polygon: NavPolygon): NavPolygon[] {
    return this.mesh.neighboursOf(polygon).filter(this.admits);
  }

  crossingsFrom(polygon: NavPolygon): Crossing[] {
    const linked = this.linksAt(polygon, 'from').flatMap(([{ kind, to }, from]) =>
      this.endsIn(kind, to).map((end) => ({ kind, from, to: end })),
    );
    return this.player ? [...linked, ...leapsFrom(this.mesh, this.player, polygon)] : linked;
  }

  /** The polygons that have a crossing to one. */
  crossingsOnto(polygon: NavPolygon): NavPolygon[] {
    const linked = this.linksAt(polygon, 'to').flatMap(([{ kind, from }]) =>
      this.endsIn(kind, from).map((end) => end.polygon),
    );
    return this.player ? [...linked, ...leapsOnto(this.mesh, this.player, polygon)] : linked;
  }

  /** A lift can be boarded from any side. Other links end at one place. */
  private endsIn(kind: NavLink['kind'], zone: Zone): NavPoint[] {
    return this.placesIn(zone).slice(0, kind === 'ride' ? undefined : 1);
  }

  private linksAt(polygon: NavPolygon, end: 'from' | 'to'): [NavLink, NavPoint][] {
    if (this.links.length === 0) return [];
    const bounds = tileBounds(this.mesh.agent, polygon.tile.column, polygon.tile.row);
    return this.links
      .filter((link) => overlap(footprintOf(link[end]), bounds))
      .flatMap((link) =>
        this.endsIn(link.kind, link[end])
          .filter((place) => place.polygon === polygon)
          .map((place): [NavLink, NavPoint] => [link, place]),
      );
  }
}
