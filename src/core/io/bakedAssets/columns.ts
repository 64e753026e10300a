// The tables of a file that is baked with its assets. docs/baked-assets.md says what each column means.

const TRANSFORM = { position: ['f32', 3], quaternion: ['f32', 4], scale: ['f32', 3] } as const;

export const MESHES = {
  look: 'text',
  firstSurface: 'u32',
  surfaceCount: 'u32',
  drawDistance: 'f32',
} as const;

export const SURFACES = {
  material: 'u32',
  firstVertex: 'u32',
  vertexCount: 'u32',
  firstTriangle: 'u32',
  triangleCount: 'u32',
} as const;

export const MESH_INSTANCES = {
  mesh: 'u32',
  entityRow: 'i32',
  role: 'text',
  ...TRANSFORM,
} as const;

/** Each has a column, as `colorTexture`. By the name that glTF-Transform gives it. */
export const TEXTURE_SLOTS = {
  colorTexture: 'BaseColor',
  normalTexture: 'Normal',
  metallicRoughnessTexture: 'MetallicRoughness',
  emissiveTexture: 'Emissive',
  occlusionTexture: 'Occlusion',
} as const;
export type TextureSlot = keyof typeof TEXTURE_SLOTS;

export const MATERIALS = {
  name: 'text',
  color: ['f32', 4],
  metallic: 'f32',
  roughness: 'f32',
  emissive: ['f32', 3],
  transmission: 'f32',
  normalScale: 'f32',
  occlusionStrength: 'f32',
  alphaMode: 'text',
  alphaCutoff: 'f32',
  doubleSided: 'u8',
  unlit: 'u8',
  colorTexture: 'i32',
  normalTexture: 'i32',
  metallicRoughnessTexture: 'i32',
  emissiveTexture: 'i32',
  occlusionTexture: 'i32',
} as const;

export const TEXTURES = {
  image: 'u32',
  uvSet: 'u32',
  wrap: ['u32', 2],
  filter: ['u32', 2],
} as const;

export const IMAGES = {
  width: 'u32',
  height: 'u32',
  format: 'text',
  levels: 'u32',
  offset: 'u32',
  size: 'u32',
  sourceType: 'text',
  sourceOffset: 'u32',
  sourceSize: 'u32',
} as const;

export const LAYER_IMAGES = { image: 'i32' } as const;

export const FILES = { path: 'text', offset: 'u32', size: 'u32' } as const;

export const SHAPES = {
  role: 'text',
  entityRow: 'i32',
  moves: 'u8',
  type: 'text',
  halfExtents: ['f32', 3],
  radius: 'f32',
  halfHeight: 'f32',
  mesh: 'i32',
  solid: 'i32',
  ...TRANSFORM,
} as const;
