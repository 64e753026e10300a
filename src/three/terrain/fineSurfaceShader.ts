import { MAX_LAYERS } from '../../core/scene/terrain';

/** As the plain surface, with each layer's fine detail and normal map, and edges that follow their relief. */
export const FINE_SURFACE = /* glsl */ `
  uniform mediump sampler2DArray detailImages, normalMaps;
  // The detail's slot, and the repeats per metre of the detail and of the normal map, or 0 without one.
  uniform vec3 details[${MAX_LAYERS + 2}];

  // How much the ground faces along each axis, and how far it is to the next pixels.
  struct Footprint { vec3 facing, dx, dy; };

  // Gives an image's blue and alpha about 0, and adds its red and green to the bumps as a normal.
  vec2 relief(mediump sampler2DArray images, float slot, float scale, Footprint on, float share, inout vec3 bumps) {
    vec3 p = groundPoint * vec3(scale, -scale, scale), dx = on.dx * scale, dy = on.dy * scale;
    vec4 top = vec4(0.0), east = vec4(0.0), south = vec4(0.0);
    if (on.facing.y > 0.0) top = on.facing.y * (textureGrad(images, vec3(p.xz, slot), dx.xz, dy.xz) - 0.502);
    if (on.facing.x > 0.0) east = on.facing.x * (textureGrad(images, vec3(p.zy, slot), dx.zy, dy.zy) - 0.502);
    if (on.facing.z > 0.0) south = on.facing.z * (textureGrad(images, vec3(p.xy, slot), dx.xy, dy.xy) - 0.502);
    bumps += 2.0 * share * vec3(top.x + south.x, east.y + south.y, east.x - top.y);
    return 2.0 * share * (top + east + south).zw;
  }

  // Lays a colour with its detail over what is there. Its high spots show first, as stones do in grass.
  void lay(vec3 tint, int index, float weight, Footprint on, inout vec3 color, inout vec3 bumps) {
    vec3 detail = details[index], own = vec3(0.0);
    vec2 grain = vec2(0.0);
    if (detail.y > 0.0) {
      // A larger copy hides the repeats, and takes over where the small one blurs.
      float far = smoothstep(0.002, 0.03, detail.y * length(on.dx + on.dy));
      if (far < 1.0) grain = relief(detailImages, detail.x, detail.y, on, 1.0 - far * far, own);
      grain += relief(detailImages, detail.x, 0.23 * detail.y, on, mix(0.18, 0.75, far), own);
      own *= 0.7;
    }
    if (detail.z > 0.0) relief(normalMaps, float(index), detail.z, on, 1.0, own);
    weight = smoothstep(0.12, 0.88, weight + 1.5 * weight * (1.0 - weight) * grain.y);
    // What catches more light is also drier, and so a little warmer.
    color = mix(color, tint * (1.0 + grain.x * vec3(1.15, 1.0, 0.9)), weight);
    bumps = mix(bumps, own, weight);
  }

  vec3 groundColor(vec3 up, inout vec3 bumped) {
    vec3 facing = pow(abs(up), vec3(6.0)), mottled = mottling(up);
    facing = max(facing / (facing.x + facing.y + facing.z) - 0.08, 0.0);
    Footprint on = Footprint(facing / (facing.x + facing.y + facing.z), dFdx(groundPoint), dFdy(groundPoint));
    vec4 lower = texture(lowerWeights, groundUv), upper = texture(upperWeights, groundUv);

    // Bare grass is -2 and bare rock -1. What lies under a whole layer is skipped.
    float rocky = rockiness(up, mottled.y);
    int first = rocky == 1.0 ? -1 : -2;
    for (int index = 0; index < layerCount; index++)
      if ((index < 4 ? lower[index & 3] : upper[index & 3]) == 1.0) first = index;
    vec3 color = vec3(0.0), bumps = vec3(0.0);
    for (int index = first; index < layerCount; index++) {
      float weight = index == first ? 1.0 : index < 0 ? rocky : index < 4 ? lower[index & 3] : upper[index & 3];
      if (weight == 0.0) continue;
      weight += 1.6 * weight * (1.0 - weight) * (mottled.y - 0.5);
      vec3 tint = index == -2 ? bareGrass(mottled.x) : index == -1 ? BARE_ROCK : layers[index].rgb;
      tint *= index >= 0 && layers[index].w > 0.0 ? layerImage(index, on.facing, on.dx, on.dy) : vec3(mottled.z);
      lay(tint, index < 0 ? index + ${MAX_LAYERS + 2} : index, weight, on, color, bumps);
    }
    bumped = normalize(bumped + bumps);
    return color * exposure();
  }
`;
