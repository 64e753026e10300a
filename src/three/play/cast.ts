import { vec3 } from 'gl-matrix';
import { Group } from 'three';
import { hashText, IDENTITY, type Vec3 } from '../../core/base';
import { fieldsOf } from '../../core/model/catalog';
import { animator, skeletalMesh, type AnimatorFields } from '../../core/model/components';
import type { ClipCue } from '../../core/model/scripts';
import { costumeOf, GAITS, modelFilesOf } from '../../core/scene/characters';
import { archetypeOf } from '../../core/scene/entities';
import type { Actor, Game } from '../../runtime/play';
import type { Stance } from '../models/gaitMixer';
import type { Models } from '../models/models';
import { asEntity } from './asEntity';
import { FIGURE_HEIGHT, PLAIN_FIGURE } from './figure';
import { Puppet, type Garment } from './puppet';

/** So many of the nearest are animated, within so many metres. The rest are instances at rest. */
const [MAX_PUPPETS, PUPPET_RANGE] = [40, 80];
/** In m/s. Anything faster has been teleported. */
const FASTEST = 40;
/** The components that decide how an actor is drawn and posed. */
const VISIBLE_TYPES = ['mesh', skeletalMesh.type, animator.type];

/** What actors that look alike share. */
interface Outfit {
  readonly garments: readonly Garment[];
  readonly animator: AnimatorFields;
  /** The names of its clips. */
  readonly loading: Promise<readonly string[]>;
  moves?: boolean;
}

interface Role {
  readonly actor: Actor;
  outfit: Outfit;
  was: Vec3;
  scripted?: ClipCue & { readonly since: number };
  /** Set from when its puppet is asked for. */
  order?: Promise<void>;
  puppet?: Puppet;
}

/** The actors of a game whose models have clips, and the puppets that draw the nearest of them. */
export class Cast {
  readonly object = Object.assign(new Group(), { name: 'Cast' });
  private readonly roles = new Map<string, Role>();
  private readonly outfits = new Map<string, Outfit>();
  private time = 0;

  constructor(
    private readonly game: Game,
    private readonly models: Models,
    /** An actor has gained or lost its puppet, or may now have one. */
    private readonly onChange: (id: string) => void,
    private readonly warn: (message: string) => void,
  ) {}

  isPosed(id: string): boolean {
    return this.roles.get(id)?.puppet !== undefined;
  }

  /** Call it for each actor that has appeared, changed or gone. */
  note(id: string): void {
    const [actor, role] = [this.game.world.actors.get(id), this.roles.get(id)];
    const outfit = actor && this.outfitOf(actor);
    // The live link makes a new actor under the same id.
    if (role?.outfit === outfit && role?.actor === actor) return;
    if (role) this.rest(role);
    if (!outfit || outfit.moves === false) this.roles.delete(id);
    else if (role?.actor === actor) role.outfit = outfit;
    else this.roles.set(id, { actor, outfit, was: actor.transform.position });
  }

  /** The entity's children play it too, since a prefab keeps its model in one of them. */
  async play(cue: ClipCue): Promise<void> {
    const root = this.game.world.actors.get(cue.entity);
    if (!root) return;
    const family = [...root.family()];
    for (const { id } of family) {
      this.note(id);
      const role = this.roles.get(id);
      if (role) role.scripted = { ...cue, since: this.game.time };
    }
    const clips = await Promise.all(family.map((actor) => this.outfitOf(actor).loading));
    if (cue.clip !== '' && !clips.flat().includes(cue.clip))
      this.warn(`Play Animation: the model of ${root.name} has no clip "${cue.clip}".`);
  }

  /** `unseen` actors are posed, and not drawn. */
  update(unseen: ReadonlySet<Actor>): void {
    const { player, time } = this.game;
    const seconds = time - this.time;
    this.time = time;
    // Those that have a puppet count as nearer, so that none flickers at the limit.
    const away = ({ actor, order }: Role): number =>
      vec3.distance(actor.transform.position, player.feet) * (order ? 0.9 : 1);
    const near = [...this.roles.values()].filter((r) => r.outfit.moves && away(r) < PUPPET_RANGE);
    const chosen = new Set(near.sort((a, b) => away(a) - away(b)).slice(0, MAX_PUPPETS));
    const players = player.actor.family();
    for (const [id, role] of this.roles) {
      const { actor, puppet } = role;
      if (role.outfit.moves === false) this.roles.delete(id);
      if (chosen.has(role)) role.order ??= this.dress(role);
      else this.rest(role);
      if (puppet) puppet.object.visible = !unseen.has(actor);
      puppet?.pose(actor.transform, this.stanceOf(role, seconds, players.has(actor)), seconds);
      role.was = actor.transform.position;
    }
  }

  /** Forgets every puppet, as when a model's file has changed. */
  reset(): void {
    this.outfits.clear();
    for (const role of this.roles.values()) this.rest(role);
  }

  dispose(): void {
    this.reset();
    this.roles.clear();
    this.object.removeFromParent();
  }

  private stanceOf(role: Role, seconds: number, isPlayer: boolean): Stance {
    const { player, time } = this.game;
    const [[x, , z], [oldX, , oldZ]] = [role.actor.transform.position, role.was];
    const speed = isPlayer ? player.speed : Math.hypot(x - oldX, z - oldZ) / seconds;
    return {
      animator: role.outfit.animator,
      speed: speed < FASTEST ? speed : 0,
      isAirborne: isPlayer && player.isAirborne,
      scripted: role.scripted && { ...role.scripted, elapsed: time - role.scripted.since },
    };
  }

  private dress(role: Role): Promise<void> {
    const phase = (hashText(role.actor.id) % 1000) / 100;
    const order = Puppet.of(role.outfit.garments, this.models, phase).then((puppet) => {
      if (role.order !== order) return puppet.dispose();
      role.puppet = puppet;
      this.object.add(puppet.object);
      this.onChange(role.actor.id);
    });
    return order;
  }

  private rest(role: Role): void {
    if (role.puppet) this.onChange(role.actor.id);
    role.puppet?.dispose();
    role.puppet = role.order = undefined;
  }

  private outfitOf(actor: Actor): Outfit {
    const { catalog, player } = this.game;
    const visible = actor.components.filter(({ type }) => VISIBLE_TYPES.includes(type));
    const key = JSON.stringify([
      actor === player.actor,
      actor.entity.object,
      visible.map(({ id, variables }) => [variables, actor.entity.components?.[id]]),
    ]);
    if (this.outfits.has(key)) return this.outfits.get(key)!;

    const archetype = archetypeOf(catalog, asEntity(actor));
    const garments: Garment[] = archetype
      .visuals('game')
      .map((look) => ({ costume: costumeOf(catalog, look), look, transform: look.transform }));
    const { object, prefab, height } = player.fields;
    if (actor === player.actor && object === undefined && prefab === undefined) {
      const size = height / FIGURE_HEIGHT;
      garments.push({
        costume: PLAIN_FIGURE,
        transform: { ...IDENTITY, scale: [size, size, size] },
      });
    }
    const fields = archetype.ofType(animator)[0]?.fields ?? fieldsOf(animator, {});
    const idle = fields.idle || (archetype.ofType(skeletalMesh)[0]?.fields.animation ?? '');
    const loading = this.clipsOf(garments).then((clips) => {
      outfit.moves = clips.length > 0;
      if (outfit.moves && this.roles.has(actor.id)) this.onChange(actor.id);
      return clips;
    });
    const outfit: Outfit = { garments, animator: { ...fields, idle }, loading };
    this.outfits.set(key, outfit);
    return outfit;
  }

  private async clipsOf(garments: readonly Garment[]): Promise<string[]> {
    const names: string[] = garments.some(({ costume }) => costume.isFigure) ? [...GAITS] : [];
    for (const path of garments.flatMap(({ costume }) => modelFilesOf(costume))) {
      const model = await this.models.animated(path);
      names.push(...(model?.clips.map(({ name }) => name) ?? []));
      model?.dispose();
    }
    return names;
  }
}
