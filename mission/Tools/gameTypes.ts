/* eslint-disable */
// Written by `hillfort types` from hillfort.json and the project's files. Run it again, and do not edit this.

export type Vec3 = [x: number, y: number, z: number];

export type Placed = {
  readonly position: Vec3;
  readonly quaternion: [x: number, y: number, z: number, w: number];
  readonly scale: Vec3;
};

export type Line = {
  readonly text: string;
  /** How long it is shown. In s. */
  readonly seconds: number;
};

/** What someone says, a line each time that the player asks. */
export type Dialogue = Placed & {
  readonly type: "Dialogue";
  readonly lines: readonly Line[];
};

/** Says which clips a model plays as it stands, walks, runs and jumps. */
export type Animator = Placed & {
  readonly type: "animator";
  /** The clip for standing. Empty picks one by its name. */
  readonly idle: string;
  /** The clip for walking. Empty picks one by its name. */
  readonly walk: string;
  /** The clip for running. Empty picks one by its name. */
  readonly run: string;
  /** The clip for being in the air. Empty picks one by its name. */
  readonly jump: string;
  /** The speed that the walk was animated for. In m/s. */
  readonly walkSpeed: number;
  /** The speed that the run was animated for. In m/s. */
  readonly runSpeed: number;
};

/** A point of view, looking along -Z. */
export type Camera = Placed & {
  readonly type: "camera";
  /** From left to right. In °. */
  readonly fov: number;
  /** Nothing closer is drawn. In m. */
  readonly near: number;
  /** Nothing farther is drawn. In m. */
  readonly far: number;
};

/** A solid shape that blocks the player and other bodies. */
export type Collider = Placed & {
  readonly type: "collider";
  /** The kind of shape. "mesh" is the triangles of the entity's look, and "convex" the hull around them. */
  readonly shape: "box" | "sphere" | "capsule" | "cylinder" | "mesh" | "convex";
  /** The full size of a box. In m. */
  readonly size: Vec3;
  /** Of a sphere, capsule or cylinder. In m. */
  readonly radius: number;
  /** The full height of a capsule or cylinder. In m. */
  readonly height: number;
};

/** Hurts whatever has health and is in range. */
export type Damage = Placed & {
  readonly type: "damage";
  /** How far it reaches. In m. */
  readonly range: number;
  /** The health that it takes each second. */
  readonly rate: number;
  /** Those whose health has this team are spared. */
  readonly team: string;
  /** Whether walls, solids and the ground shield from it. If absent, false. */
  readonly needsSight?: boolean;
};

/** Lets its entity be hurt. At zero, On Death fires. */
export type Health = Placed & {
  readonly type: "health";
  /** The health that it starts with. */
  readonly max: number;
  /** Damage spares those of its own team. */
  readonly team: string;
};

/** Shows a prompt to a player who is near, and sends On Interact when it is used. */
export type Interact = Placed & {
  readonly type: "interact";
  /** What the player is offered. */
  readonly prompt: string;
  /** How near the player must be. In m. */
  readonly range: number;
  /** Whether it can be used now. */
  readonly enabled: boolean;
};

/** Lights its surroundings. Spot and directional lights shine along -Z. */
export type Light = Placed & {
  readonly type: "light";
  /** The shape of the light. */
  readonly kind: "point" | "spot" | "directional";
  /** The colour of the light. */
  readonly color: string;
  /** Candela, or lux for a directional light. */
  readonly intensity: number;
  /** How far it reaches. In m. */
  readonly range: number;
  /** From a spot's axis to where it starts to fade. In °. */
  readonly innerAngle: number;
  /** From a spot's axis to its edge. In °. */
  readonly outerAngle: number;
};

/** Draws a model. */
export type Mesh = Placed & {
  readonly type: "mesh";
  /** A model file in the project. Without one, the Object's stand-in is drawn. */
  readonly model: string;
  /** A node of the model to use alone, with its children. Its pivot is the origin. Absent if unused. */
  readonly node?: string;
  /** Nodes of the model to leave out, with their children. Absent if unused. */
  readonly omit?: readonly string[] | null;
  /** The mesh's name in another engine. It labels the stand-in. */
  readonly asset: string;
  /** Whether it is drawn in play. */
  readonly visible: boolean;
};

/** Moves its entity between closed and open, as a door or a platform. */
export type Mover = Placed & {
  readonly type: "mover";
  /** How far it moves when open, along the entity's axes. In m. */
  readonly offset: Vec3;
  /** How far it turns when open. In °. */
  readonly turn: Vec3;
  /** The time from closed to open. In s. */
  readonly duration: number;
  /** Whether it is open, or on its way there. */
  readonly open: boolean;
  /** It opens when the player comes this near, and closes when the player leaves. In m. Absent if unused. */
  readonly openWithin?: number;
  /** Whether it goes back and forth by itself. */
  readonly loop: boolean;
};

/** Joins two places that no walk joins, such as a ledge or a teleporter. */
export type NavLink = Placed & {
  readonly type: "navLink";
  /** The entity that it leads to. */
  readonly to: string;
  /** Where it leads if no entity is named, along its entity's axes. In m. */
  readonly offset: Vec3;
  /** How it is crossed. The player is teleported only by a script. */
  readonly travel: "jump" | "teleport";
  /** Whether it also leads back. */
  readonly twoWay: boolean;
};

/** Walks its entity along a patrol graph. */
export type Patrol = Placed & {
  readonly type: "patrol";
  /** The node that it walks to first. */
  readonly start: string;
  /** How fast it walks. In m/s. */
  readonly speed: number;
  /** Round obstacles by paths, or straight like a bird or a boat. "auto" goes straight if it starts off the navigation mesh. If absent, "auto". */
  readonly movement?: "auto" | "paths" | "straight";
};

/** Looks along -Z and listens. It sends On See, On Lose Sight and On Hear. */
export type Perception = Placed & {
  readonly type: "perception";
  /** How far it sees. In m. */
  readonly range: number;
  /** The full width of its sight cone. In °. */
  readonly angle: number;
  /** How high its eyes are. In m. */
  readonly eyeHeight: number;
  /** How far off it hears running. Walking carries a fifth as far. In m. */
  readonly hearing: number;
  /** How long something must stay hidden before On Lose Sight. In s. */
  readonly memory: number;
  /** It sees the entities with this tag. */
  readonly tag: string;
  /** Whether it sees and hears at all. */
  readonly enabled: boolean;
};

/** Where the player appears, facing -Z, and what the player is. */
export type PlayerStart = Placed & {
  readonly type: "playerStart";
  /** The health that the player starts with. */
  readonly health: number;
  /** The Object that the player is, if not a plain figure. Absent if unused. */
  readonly object?: string;
  /** A prefab whose entities go wherever the player does. Absent if unused. */
  readonly prefab?: string;
  /** The camera that Play starts with. Absent if unused. */
  readonly view?: "thirdPerson" | "topDown" | "firstPerson" | "";
  /** How fast the player walks. In m/s. If absent, 4.5. */
  readonly walkSpeed?: number;
  /** How fast the player runs. In m/s. If absent, 8. */
  readonly runSpeed?: number;
  /** How fast the player swims. In m/s. If absent, 2.5. */
  readonly swimSpeed?: number;
  /** How high the player jumps. In m. If absent, 1.225. */
  readonly jumpHeight?: number;
  /** The height of the player's capsule. In m. If absent, 1.8. */
  readonly height?: number;
  /** The radius of the player's capsule. In m. If absent, 0.35. */
  readonly radius?: number;
};

/** Lets an entity with colliders fall and be pushed. */
export type RigidBody = Placed & {
  readonly type: "rigidBody";
  /** How heavy it is. In kg. */
  readonly mass: number;
  /** 0 slides like ice. */
  readonly friction: number;
  /** The share of speed kept after a hit. */
  readonly bounce: number;
};

/** A place on its entity, for other components to be attached to. */
export type Scene = Placed & {
  readonly type: "scene";
};

/** Runs a visual script, with its entity as Self. */
export type Script = Placed & {
  readonly type: "script";
  /** The script, by its path in the scripts folder. */
  readonly script: string;
  /** This entity's values for the script's exposed variables. */
  readonly variables: { readonly [key: string]: unknown };
};

/** Draws a model with a skeleton. In play it idles, walks and runs. */
export type SkeletalMesh = Placed & {
  readonly type: "skeletalMesh";
  /** A model file in the project. Without one, the Object's stand-in is drawn. */
  readonly model: string;
  /** A node of the model to use alone, with its children. Its pivot is the origin. Absent if unused. */
  readonly node?: string;
  /** Nodes of the model to leave out, with their children. Absent if unused. */
  readonly omit?: readonly string[] | null;
  /** The mesh's name in another engine. It labels the stand-in. */
  readonly asset: string;
  /** Whether it is drawn in play. */
  readonly visible: boolean;
  /** The clip that it plays while it stands. */
  readonly animation: string;
};

/** A box, ramp, stairs, cylinder or prism that is drawn, collides, and can cut others. */
export type Solid = Placed & {
  readonly type: "solid";
  /** The kind of shape. A ramp and stairs rise towards −Z. */
  readonly shape: "box" | "ramp" | "stairs" | "cylinder" | "prism";
  /** The full size. It is centred in x and z, and rises from y 0. In m. */
  readonly size: Vec3;
  /** With "subtract", it cuts every solid whose entity has the same parent. */
  readonly operation: "add" | "subtract";
  /** Whether it opens the ground where it passes through it. */
  readonly cutsTerrain: boolean;
  /** Of the metre grid, which a texture replaces. */
  readonly color: string;
  /** An image that is repeated over it, in world space. */
  readonly texture: string;
  /** How much of a face one repeat of the texture covers. In m. */
  readonly textureSize: number;
  /** Of a cylinder. */
  readonly sides: number;
  /** The outline of a prism, as x and z. It is stretched to fill the size. */
  readonly corners: readonly (readonly number[])[];
};

/** Plays a sound file from where it is. */
export type Sound = Placed & {
  readonly type: "sound";
  /** A .wav, .ogg, .mp3 or .flac file in the project. */
  readonly file: string;
  /** How loud it is up close. */
  readonly volume: number;
  /** Where it has faded out. With 0 it is heard everywhere, as music is. In m. */
  readonly range: number;
  /** Whether it repeats. */
  readonly loop: boolean;
  /** Whether it starts by itself. */
  readonly autoplay: boolean;
};

/** A volume that tells its entity's scripts what enters and leaves it. */
export type Trigger = Placed & {
  readonly type: "trigger";
  /** The kind of shape. */
  readonly shape: "box" | "sphere" | "capsule" | "cylinder";
  /** The full size of a box. In m. */
  readonly size: Vec3;
  /** Of a sphere, capsule or cylinder. In m. */
  readonly radius: number;
  /** The full height of a capsule or cylinder. In m. */
  readonly height: number;
};

/** Where an entity came from in Unreal, and what it had that Hillfort has no place for. */
export type UnrealActor = Placed & {
  readonly type: "unrealActor";
  /** The actor's class. */
  readonly class: string;
  /** The export that it was imported from. */
  readonly source: string;
  /** Its name in that export. */
  readonly actor: string;
  /** The actor's own variables. */
  readonly variables: { readonly [key: string]: unknown };
  /** What was not understood, as it was written. */
  readonly kept: { readonly [key: string]: unknown };
  /** The tags and components that came from Unreal, in a level without "lastImported". */
  readonly imported: { readonly [key: string]: unknown };
};

export type ComponentsByType = {
  Dialogue: Dialogue;
  animator: Animator;
  camera: Camera;
  collider: Collider;
  damage: Damage;
  health: Health;
  interact: Interact;
  light: Light;
  mesh: Mesh;
  mover: Mover;
  navLink: NavLink;
  patrol: Patrol;
  perception: Perception;
  playerStart: PlayerStart;
  rigidBody: RigidBody;
  scene: Scene;
  script: Script;
  skeletalMesh: SkeletalMesh;
  solid: Solid;
  sound: Sound;
  trigger: Trigger;
  unrealActor: UnrealActor;
};

/** A route for guards. */
export type PatrolNode = Placed & {
  readonly id: string;
  readonly next: readonly string[];
  /** How long a guard stands at this node. In s. */
  readonly wait: number;
  /** What a guard does at the last node. */
  readonly mode: "loop" | "backAndForth";
};

/** A smooth curve that carves a bed and carries water along its links. */
export type RiverNode = Placed & {
  readonly id: string;
  readonly next: readonly string[];
  /** At this node. In m. */
  readonly width: number;
  /** Of the water in midstream, at this node. In m. */
  readonly depth: number;
};

/** A smooth curve that levels its bed, paints a layer and bridges what it crosses. */
export type RoadNode = Placed & {
  readonly id: string;
  readonly next: readonly string[];
  /** At this node. In m. */
  readonly width: number;
  /** The texture layer that it paints. */
  readonly layer: string;
  /** Whether it spans rivers, lakes and gaps, rather than filling them. If absent, false. */
  readonly bridges?: boolean;
  /** Whether its bridges have rails. If absent, true. */
  readonly rails?: boolean;
  /** An Object for a length of deck: along x, 4 m wide, with the way at y 0. Absent if unused. */
  readonly deck?: string;
  /** An Object for a length of rail: along x, standing on y 0. Absent if unused. */
  readonly rail?: string;
  /** An Object for a pier: 4 m high and 4 m wide along z, standing on y 0. Absent if unused. */
  readonly pier?: string;
  /** Of one piece of deck or rail, before it is stretched to fit. In m. If absent, 2. */
  readonly pieceLength?: number;
};

/** Repeats an Object, a doodad or a prefab along its line: fences, lamps, battlements. */
export type RowNode = Placed & {
  readonly id: string;
  readonly next: readonly string[];
  /** The Object to repeat. */
  readonly object: string;
  /** The doodad to repeat. */
  readonly doodad: string;
  /** The prefab to repeat. */
  readonly prefab: string;
  /** From one piece to the next, evened out over each link. To stretch, their length. In m. */
  readonly spacing: number;
  /** Whether pieces are scaled to meet with no gap. */
  readonly stretch: boolean;
  /** Whether it runs in a smooth curve through its nodes. */
  readonly curved: boolean;
  /** Pieces stand upright on the ground, tilt with its slope, or stay level with the highest node. */
  readonly follow: "ground" | "slope" | "level";
  /** To the right of the line, looking along its links. In m. */
  readonly offset: number;
  /** Of each piece. At 0, the piece's x axis lies along the line. In °. */
  readonly turn: number;
  /** Where along its length a piece has its origin. */
  readonly pivot: "middle" | "start";
  /** How far a piece may stray from its place. In m. */
  readonly jitter: number;
  /** How far a piece may be turned at random, either way. In °. */
  readonly turnJitter: number;
  /** Another gives other jitter. */
  readonly seed: number;
  /** The Object that stands at each node. */
  readonly post: string;
  /** The doodad that stands at each node. */
  readonly postDoodad: string;
  /** The prefab that stands at each node. */
  readonly postPrefab: string;
  /** Those of `next` whose links are left open, without pieces. */
  readonly open: readonly string[];
};

/** A closed loop that slows those who walk in it. */
export type SwampNode = Placed & {
  readonly id: string;
  readonly next: readonly string[];
  /** The share of walking speed that is left. */
  readonly speed: number;
};

/** A solid wall that follows the ground. */
export type WallNode = Placed & {
  readonly id: string;
  readonly next: readonly string[];
  /** Above the ground. In m. */
  readonly height: number;
  /** From face to face. In m. */
  readonly thickness: number;
  /** The colour of the wall. */
  readonly color: string;
};

/** A closed loop that holds water. */
export type WaterNode = Placed & {
  readonly id: string;
  readonly next: readonly string[];
  /** The absolute height of the surface. In m. */
  readonly level: number;
};

export type NodesByKind = {
  patrol: PatrolNode;
  river: RiverNode;
  road: RoadNode;
  row: RowNode;
  swamp: SwampNode;
  wall: WallNode;
  water: WaterNode;
};

export const EventName = [] as const;
export type EventName = (typeof EventName)[number];

export const LevelName = [
  "dungeon",
  "valley",
] as const;
export type LevelName = (typeof LevelName)[number];

export const PrefabName = [
  "cottage",
  "inn",
  "roundTower",
  "turret",
  "windmill",
] as const;
export type PrefabName = (typeof PrefabName)[number];

export const ObjectName = [
  "barrel",
  "checkpoint",
  "chest",
  "crate",
  "dungeon/bars",
  "dungeon/ceiling",
  "dungeon/pillar",
  "dungeon/table",
  "dungeon/tomb",
  "fence",
  "fencePost",
  "keep/brazier",
  "keep/doorway",
  "keep/flag",
  "keep/hanging",
  "keep/merlon",
  "keep/portcullis",
  "keep/spire",
  "keep/torch",
  "keep/window",
  "key",
  "lamp",
  "lever",
  "lockedDoor",
  "people/scout",
  "people/villager",
  "sentry",
  "start",
  "village/cart",
  "village/chimney",
  "village/cottageWalls",
  "village/innWalls",
  "village/mill",
  "village/sails",
  "village/sheep",
  "village/slates",
  "village/stall",
  "village/thatch",
  "village/tiles",
  "village/well",
  "village/woodpile",
] as const;
export type ObjectName = (typeof ObjectName)[number];

export const DoodadName = [
  "birch",
  "bones",
  "boulder",
  "bush",
  "cabbage",
  "coins",
  "fern",
  "fir",
  "flowers",
  "grass",
  "haystack",
  "log",
  "maple",
  "mushrooms",
  "oak",
  "pine",
  "reeds",
  "rock",
  "stump",
  "wheat",
] as const;
export type DoodadName = (typeof DoodadName)[number];

export const ScriptName = [
  "dungeon",
  "reward",
  "spin",
  "starter/checkpoint",
  "starter/chest",
  "starter/exit",
  "starter/key",
  "starter/keys",
  "starter/lever",
  "starter/lockedDoor",
  "starter/sentry",
  "talk",
  "valley",
] as const;
export type ScriptName = (typeof ScriptName)[number];

// This types what loadLevel returns, in every file of the program.
// @ts-ignore: the types above also serve a game that does not have the package.
declare module 'hillfort/runtime' {
  interface ProjectTypes {
    components: ComponentsByType;
    nodes: NodesByKind;
  }
}
