const MB = 1_000_000;

export const MAX_NESTING = 100;
/** What the prefab instances of one level may add up to: entities and graph nodes, and doodads. */
export const MAX_PREFAB_RECORDS = 500_000;
export const MAX_PREFAB_DOODADS = 5_000_000;
/** What the rows and bridges of one level may add up to, with all that their prefabs hold. */
export const MAX_PIECES = 250_000;
/** What the scatter rules of one level may add up to, apart from ground cover. */
export const MAX_SCATTERED_DOODADS = 4_000_000;
/** Of one look. Past it, a `mesh` collider is its convex hull. */
export const MAX_COLLISION_TRIANGLES = 100_000;
/** Of a named struct, with those of the structs inside it. */
export const MAX_STRUCT_FIELDS = 1000;
export const MAX_TERRAIN_SIDE = 4097;
/** VS Code stops handing documents to extensions at 50 MiB. */
export const MAX_EDITOR_BYTES = 48 * MB;
export const WARN_EDITOR_BYTES = 30 * MB;
export const MAX_FILE_BYTES = 256 * MB;
/** A file to import: 16,385² floats fit. */
export const MAX_SOURCE_BYTES = 1100 * MB;
/** A level with less text than this is read and drawn at once, and a larger one in stages. */
export const LARGE_TEXT = MB;
/** In seconds. Longer than this, a frame counts as a stall and not as time that passed. */
export const LONGEST_FRAME = 0.5;

export const megabytes = (bytes: number): string => `${Number((bytes / MB).toFixed(1))} MB`;
