import type { Node } from '@gltf-transform/core';

/** Unreal's prefixes and Godot's suffixes. Blender numbers a copy as `.001`. */
const CONVEX_NAME = /^(UCX|UBX|USP|UCP)_|[-_$]convcolonly(\.?\d+)?$/i;
const MESH_NAME = /[-_$]colonly(\.?\d+)?$/i;

/** How a node collides if it, or a node above it, is only there for that. */
export function collisionRoleOf(node: Node | null): 'mesh' | 'convex' | undefined {
  for (; node; node = node.getParentNode()) {
    if (CONVEX_NAME.test(node.getName())) return 'convex';
    if (MESH_NAME.test(node.getName())) return 'mesh';
  }
  return undefined;
}
