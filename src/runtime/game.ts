import { settingsOf, withoutNotes, type Level } from '../core/model/level';
import { messageOf, type Vec3 } from '../core/base';
import type { Script } from '../core/model/nodes';
import type { Catalog } from '../core/model/catalog';
import type { Json, JsonObject } from '../core/records';
import {
  findUnbuilt,
  floorHeight,
  namedEntity,
  resolveScene,
  type Scene,
} from '../core/scene/level';
import { hasFloorBelow, NO_COLLISION_MODELS, type CollisionModels } from '../core/scene/collision';
import { gridOf } from '../core/model/heightfield';
import { withGraphNodes } from '../core/scene/scatter';
import { groundHeight } from '../core/scene/terrain';
import type { Actor } from './actor';
import { STEP } from './clock';
import type { ComponentFactory } from './components/behaviour';
import type { Mortal } from './components/health';
import { behavioursFor } from './components/registry';
import { withPlayPlugins } from './plugins/playEntries';
import type { PlayPlugin } from './plugins/types';
import { loadSolidsForPlay } from './components/solid';
import { editedEntities, hasOtherLand, liftedClear } from './liveEdit';
import type { Playable } from './loadedTypes';
import { Interactions } from './missions/interactions';
import { Mission, type Destination, type Progress } from './missions/mission';
import { loadRecast, type Recast } from '../core/scene/navigation';
import { Navigation } from './navigation/navigation';
import { SwampSpeeds } from './swampSpeeds';
import type { Observer, ScriptPlace } from './observer';
import { loadEngine, type Engine } from './physics/engine';
import { Physics } from './physics/physics';
import { Player, STAND_STILL, type Intent } from './player';
import { addPlayerActor } from './playerActors';
import { SpatialSet } from './spatialSet';
import type { CompiledScript } from './scripts/compile';
import { scriptCompiler } from './scripts/library';
import type { ScriptInstance } from './scripts/instance';
import { Interpreter } from './scripts/interpreter';
import { startOf } from './start';
import { World } from './world';

export interface GameOptions {
  readonly level: Level;
  readonly catalog: Catalog;
  /** By name. */
  readonly scripts?: ReadonlyMap<string, Script>;
  /** What `mesh` and `convex` colliders are taken from. `playable()` gives them. */
  readonly collisionModels?: CollisionModels;
  /** The same level, seed and input give the same run. */
  readonly seed?: number;
  /** Where the player starts, if not at the player start. */
  readonly start?: Vec3;
  /** The game's own components, by type. One may replace a built-in. */
  readonly components?: Readonly<Record<string, ComponentFactory>>;
  /** Plug-ins that the game has imported, for their script nodes and behaviours. */
  readonly plugins?: readonly PlayPlugin[];
  readonly observer?: Observer;
  /** Loads the level that Open Level names, and throws if it cannot. What it leaves out stays as it is. */
  readonly openLevel?: (name: string) => Promise<Partial<GameOptions> & Pick<GameOptions, 'level'>>;
  /** The id or name of the entity at which the player starts. */
  readonly startAt?: string;
  /** The game variables and objectives to begin with, as in a saved game. */
  readonly progress?: Progress;
}

export interface Outcome {
  readonly result: 'won' | 'lost';
  readonly message: string;
}

/** This far below the terrain, or without one below every entity, the player has fallen off the map. */
const ABYSS = 40;
const MAX_MESSAGES = 4;
/** In seconds. */
const RESPAWN_NOTICE = 3;

/** A level being played. It never alters the level. */
export class Game {
  /** @internal */
  scene: Scene;
  /** With its prefab instances expanded, and the patrols of those that scripts have spawned. */
  level: Level;
  catalog: Catalog;
  readonly world: World;
  readonly physics: Physics;
  /** @internal */
  readonly navigation: Navigation;
  readonly scripts: Interpreter;
  going: SwampSpeeds;
  readonly player: Player;
  readonly mortals = new SpatialSet<Mortal>(({ actor }) => actor);
  readonly mission: Mission;
  readonly interactions = new Interactions(this);
  /** What is being shown to the player, each until a time. */
  messages: readonly { text: string; until: number }[] = [];
  outcome?: Outcome;
  ticks = 0;
  private readonly duration: number;
  /** The height of the lowest entity at the start, and at most 0. */
  private readonly lowest: number;
  /** The debugger stopped the last tick before its end. */
  private isUnjudged = false;
  private compiledScript: (name: string) => CompiledScript | undefined;
  private readonly reported = new Set<string>();

  static async start(options: GameOptions): Promise<Game> {
    const scene = resolveScene(withoutNotes(options.level), options.catalog);
    const [engine, recast] = await Promise.all([
      loadEngine(),
      loadRecast(),
      loadSolidsForPlay(scene),
    ]);
    return new Game(engine, scene, recast, options);
  }

  private constructor(
    engine: Engine,
    scene: Scene,
    recast: Recast,
    private options: GameOptions,
  ) {
    const catalog = withPlayPlugins(options.catalog, options.plugins);
    const { seed = 1, components = {}, observer = {} } = options;
    this.scene = scene;
    const { level } = this.scene;
    const settings = settingsOf(level);
    [this.level, this.catalog, this.duration] = [level, catalog, settings.duration];
    this.going = new SwampSpeeds(level);
    this.navigation = new Navigation(recast, this);
    this.world = new World(
      this,
      new Map([...behavioursFor(catalog.config), ...Object.entries(components)]),
      seed,
    );
    this.mission = new Mission(this, options.scripts, options.progress);
    this.compiledScript = scriptCompiler(options.scripts, catalog, this.report.bind(this));
    this.scripts = new Interpreter(
      this.world,
      observer,
      (message, at) => this.report(message, at),
      (name) => this.compiledScript(name),
      this.mission.variables,
    );
    const floor = floorHeight(this.scene);
    this.physics = new Physics(engine, this.scene, floor, (event, owner, other) => {
      if (other === this.world.playerId) this.player.meet(owner);
      this.scripts.raise(event, { other }, owner);
    });

    for (const { message } of findUnbuilt(this.scene)) this.report(message);
    const actors = this.world.populate();
    const arrival = options.startAt ? namedEntity(this.scene, options.startAt) : undefined;
    if (options.startAt && !arrival)
      this.report(
        `The level has no entity "${options.startAt}" to start at, so the player start is used.`,
      );
    const start = startOf(this.scene, floor, options.start, this.collisionModels, arrival);
    this.lowest = [start, ...actors].reduce(
      (low, { transform }) => Math.min(low, transform.position[1]),
      0,
    );
    this.player = new Player(this, addPlayerActor(this, start), start.player);
    for (const name of settings.scripts) this.startScript(name, '');
    this.world.equip([...actors, ...this.player.actor.family()]);
    // Until a first step, Rapier's queries see no shapes.
    this.physics.step();
  }

  /** @internal */
  get collisionModels(): CollisionModels {
    return this.options.collisionModels ?? NO_COLLISION_MODELS;
  }

  get time(): number {
    return this.ticks * STEP;
  }

  /** `undefined` in a level without a time limit. */
  get timeLeft(): number | undefined {
    return this.duration > 0 ? Math.max(0, this.duration - this.time) : undefined;
  }

  /** What the player would use by interacting now, in the words of its prompt. */
  get prompt(): string | undefined {
    return this.interactions.offered?.variables.prompt;
  }

  /** Where Open Level leads. Time stands still until `openDestination` is called. */
  get destination(): Destination | undefined {
    return this.outcome || this.scripts.isPaused ? undefined : this.mission.destination;
  }

  /**
   * Starts the game of the `destination`, and disposes of this one. If that level cannot be
   * opened, it reports why and gives this game, which then goes on.
   */
  async openDestination(): Promise<Game> {
    const { destination, options, mission } = this;
    if (!destination) return this;
    try {
      if (!options.openLevel)
        throw new Error('The game was started without the option "openLevel".');
      const opened = await options.openLevel(destination.level);
      const next = await Game.start({
        ...options,
        start: undefined,
        startAt: destination.start,
        progress: mission,
        ...opened,
      });
      this.dispose();
      return next;
    } catch (error) {
      mission.destination = undefined;
      this.report(`Open Level cannot open "${destination.level}". ${messageOf(error)}`);
      return this;
    }
  }

  /**
   * Takes in an edit from the live link. The entities that it moved or changed start afresh, and all
   * else, the player included, goes on as it was.
   */
  async apply({ playable }: { readonly playable: Playable }): Promise<void> {
    const scene = resolveScene(withoutNotes(playable.level), playable.catalog, this.scene);
    await loadSolidsForPlay(scene);
    const [before, spawned] = [this.scene, this.scene.level.graphNodes.diff(this.level.graphNodes)];
    const graphNodes = scene.level.graphNodes.with(spawned.map(({ id, after }) => [id, after]));
    if (playable.scripts !== this.options.scripts)
      this.compiledScript = scriptCompiler(playable.scripts, scene.catalog, this.report.bind(this));
    this.options = { ...this.options, ...playable };
    [this.scene, this.catalog] = [scene, scene.catalog];
    this.level = withGraphNodes(scene.level, graphNodes);
    this.going = new SwampSpeeds(scene.level);
    if (hasOtherLand(before, scene)) {
      this.physics.setLand(scene, floorHeight(scene));
      const position = liftedClear(before.level, scene.level, this.player.feet);
      if (position) this.world.setPose(this.world.playerId, { position });
    }
    this.world.remake(editedEntities(before, scene));
    this.navigation.reset();
    // Until a step, Rapier's queries do not see the new shapes.
    this.physics.step();
  }

  /** Advances by one `STEP`, unless the game is over, has a `destination`, or a script is stopped in the debugger. */
  tick(intent: Intent = STAND_STILL): void {
    const { scripts, player } = this;
    if (this.isUnjudged) this.judge();
    if (this.outcome || scripts.isPaused || this.destination) return;
    // Begin Play comes before anything moves.
    if (this.ticks === 0) scripts.run();
    if (scripts.isPaused) return;
    this.ticks++;
    this.messages = this.messages.filter(({ until }) => until > this.time);
    if (intent.interact) this.interactions.use();
    this.world.tick(STEP);
    this.navigation.tick(STEP);
    player.move(intent, STEP);
    this.physics.step();
    scripts.tick(STEP);
    scripts.run();
    this.judge();
  }

  /** Sends an event to the scripts of one entity, or of all. It is received in the next tick. */
  send(event: string, payload: Json = null, to?: string): void {
    this.scripts.send({ event, to, payload });
  }

  startScript(name: string, owner: string, exposed?: JsonObject): ScriptInstance | undefined {
    const compiled = this.compiledScript(name);
    return compiled && this.scripts.attach(compiled, owner, exposed);
  }

  announceDeath({ id }: Actor, killer: string): void {
    for (const owner of [id, '']) this.scripts.raise('onDeath', { entity: id, killer }, owner);
  }

  showMessage(text: string, seconds: number): void {
    const others = this.messages.filter((message) => message.text !== text);
    this.messages = [...others, { text, until: this.time + seconds }].slice(-MAX_MESSAGES);
  }

  /** The first outcome stands. */
  finish(result: Outcome['result'], message: string): void {
    this.outcome ??= { result, message };
  }

  /** Each problem is told once, however often it happens. */
  report(message: string, at?: ScriptPlace): void {
    if (this.reported.has(message)) return;
    this.reported.add(message);
    this.options.observer?.problem?.(message, at);
  }

  dispose(): void {
    this.physics.dispose();
    this.navigation.dispose();
  }

  /** After the scripts, so that On Death can still restore the player. */
  private judge(): void {
    this.isUnjudged = this.scripts.isPaused;
    if (this.isUnjudged || this.mission.destination) return;
    const [x, y, z] = this.player.feet;
    const ground = gridOf(this.level) ? groundHeight(this.level, x, z) : this.lowest;
    // A cave may lie deep under a mountain.
    const hasFallen =
      y < ground - ABYSS &&
      (y < this.lowest - ABYSS || !hasFloorBelow(this.scene, [x, y, z], this.collisionModels));
    const loss = this.player.health === 0 ? 'You died.' : hasFallen && 'You fell off the map.';
    if (loss && !this.outcome && this.mission.respawn()) this.showMessage(loss, RESPAWN_NOTICE);
    else if (loss) this.finish('lost', loss);
    if (this.timeLeft !== undefined && this.timeLeft < STEP / 2)
      this.finish('lost', 'Time ran out.');
  }
}
