import { MAX_LAYERS } from '../../core/scene/terrain';

/** What the plain and the fine surface share. */
export const SURFACE = /* glsl */ `
  uniform sampler2D lowerWeights, upperWeights;
  uniform mediump sampler2DArray layerImages;
  uniform int layerCount;
  // The colour, and the repeats of the image per metre, or 0 without one.
  uniform vec4 layers[${MAX_LAYERS}];

  float fadeOut(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }
  float hash(vec2 cell) {
    vec2 bits = fract(cell * vec2(0.3183, 0.3679) + 0.17) * 37.0;
    return fract(bits.x * bits.y * (bits.x + bits.y));
  }
  float mottle(vec2 point) {
    vec2 cell = floor(point), within = smoothstep(0.0, 1.0, fract(point));
    return mix(
      mix(hash(cell), hash(cell + vec2(1, 0)), within.x),
      mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), within.x), within.y);
  }

  // Projected along all three axes, so that it is not stretched on cliffs.
  vec3 layerImage(int index, vec3 facing, vec3 dx, vec3 dy) {
    float scale = layers[index].w, slot = float(index);
    vec3 p = groundPoint * vec3(scale, -scale, scale);
    dx *= scale;
    dy *= scale;
    return facing.y * textureGrad(layerImages, vec3(p.xz, slot), dx.xz, dy.xz).rgb
      + facing.x * textureGrad(layerImages, vec3(p.zy, slot), dx.zy, dy.zy).rgb
      + facing.z * textureGrad(layerImages, vec3(p.xy, slot), dx.xy, dy.xy).rgb;
  }

  // Breaks steep ground into facets, as rock is, where the samples alone would look like putty.
  vec3 cragged(vec3 up) {
    float steep = fadeOut(0.62, 0.8, up.y) * fadeOut(0.8, 2.5, length(fwidth(groundPoint)));
    if (steep == 0.0) return up;
    vec3 p = groundPoint * mat3(0.17, 0.06, 0.09, -0.05, 0.16, 0.04, -0.1, -0.03, 0.18);
    vec3 tilt = vec3(0.0);
    for (float size = 1.0; size < 3.0; size *= 2.3) {
      vec3 cell = floor(p * size + 0.7 * mottle(p.xz * size * 1.3 + p.y));
      vec2 key = cell.xz + 7.0 * cell.y;
      tilt += (vec3(hash(key), hash(key + 3.0), hash(key + 11.0)) - 0.5) / size;
    }
    return normalize(up + 0.4 * steep * tilt);
  }

  // Broad patches, finer ones that turn into strata on cliffs, and the shade that they make.
  vec3 mottling(vec3 up) {
    float steep = fadeOut(0.68, 0.86, up.y);
    float broad = 0.6 * mottle(groundPoint.xz / 23.0) + 0.4 * mottle(groundPoint.zx / 6.7);
    float fine = mottle(groundPoint.xz * mat2(0.5, 0.4, -0.4, 0.5));
    if (steep > 0.0)
      fine = mix(fine, mottle(vec2((groundPoint.x + groundPoint.z) / 3.0, groundPoint.y * 0.5 + broad * 5.0)), steep);
    return vec3(broad, fine, 0.89 + 0.22 * broad + mix(0.12, 0.2, steep) * (fine - 0.5));
  }

  const vec3 BARE_ROCK = vec3(0.24, 0.215, 0.19);
  vec3 bareGrass(float broad) { return mix(vec3(0.12, 0.26, 0.05), vec3(0.22, 0.34, 0.07), broad); }
  float rockiness(vec3 up, float fine) { return fadeOut(0.74, 0.82, up.y + 0.08 * (fine - 0.5)); }
  // Gullies see less of the sky than ridges do.
  float exposure() { return 0.6 + 0.8 * texture(groundNormals, groundUv).a; }
`;

/** The colour of the ground before lighting: bare grass and rock, under the texture layers. It has no bumps. */
export const PLAIN_SURFACE = /* glsl */ `
  vec3 groundColor(vec3 up, inout vec3 bumped) {
    vec3 dx = dFdx(groundPoint), dy = dFdy(groundPoint), mottled = mottling(up);
    float fine = mottled.y;
    // Faded out before it is smaller than a pixel, where it would shimmer.
    float grain = fadeOut(0.05, 0.25, length(dx) + length(dy));
    if (grain > 0.0) grain *= mottle(groundPoint.xz * mat2(3.1, -2.0, 2.0, 3.1) + groundPoint.y * 2.0) - 0.5;
    float shade = mottled.z + 0.14 * grain;
    vec3 color = mix(bareGrass(mottled.x), BARE_ROCK, rockiness(up, fine)) * shade;

    vec3 facing = pow(abs(up), vec3(6.0));
    facing /= facing.x + facing.y + facing.z;
    vec4 lower = texture(lowerWeights, groundUv), upper = texture(upperWeights, groundUv);
    for (int index = 0; index < layerCount; index++) {
      float weight = index < 4 ? lower[index & 3] : upper[index & 3];
      if (weight == 0.0) continue;
      // A ragged edge reads as one ground giving way to another, and a smooth one as an airbrush.
      weight += 2.0 * weight * (1.0 - weight) * (fine - 0.5 + 0.8 * grain);
      vec3 pattern = layers[index].w > 0.0 ? layerImage(index, facing, dx, dy) : vec3(shade);
      color = mix(color, layers[index].rgb * pattern, smoothstep(0.0, 1.0, weight));
    }
    return color * exposure();
  }
`;

/** What helps with editing, drawn over the lit ground so that it shows in shadow and fog too. */
export const OVERLAYS = /* glsl */ `
  uniform bool overlaysShown;
  uniform sampler2D maskOverlay, heatMap;
  uniform float contourInterval, steepestWalk;
  uniform vec4 brush;

  float contour(float interval) {
    float steps = groundPoint.y / interval + 0.003, width = fwidth(steps);
    float line = 1.0 - smoothstep(0.0, 1.2 * width + 1e-5, abs(fract(steps + 0.5) - 0.5));
    return line * fadeOut(0.15, 0.5, width);
  }
  float brushCursor() {
    float away = distance(groundPoint.xz, brush.xy), line = 1.5 * fwidth(away);
    if (brush.z < 0.0 || away > brush.z + line) return 0.0;
    float edge = 1.0 - smoothstep(0.0, line, abs(away - brush.z));
    float core = 1.0 - smoothstep(0.0, line, abs(away - brush.z * brush.w));
    float falloff = 1.0 - smoothstep(brush.w * 0.999, 1.0, away / brush.z);
    return min(1.0, max(edge, 0.5 * core) + 0.18 * falloff);
  }

  vec3 withOverlays(vec3 color, vec3 up) {
    if (!overlaysShown) return color;
    if (steepestWalk > 0.0) {
      float blocked = fadeOut(-0.005, 0.005, up.y - cos(steepestWalk));
      // Hatched, so that it does not rely on telling red from green.
      float hatch = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 9.0));
      color = mix(color, vec3(0.95, 0.15, 0.12), blocked * (0.4 + 0.25 * hatch));
    }
    vec4 masks = texture(maskOverlay, groundUv);
    color = color * (1.0 - 0.45 * masks.a) + 0.45 * masks.rgb;
    vec2 heat = texture(heatMap, groundUv).rg;
    color = mix(mix(color, vec3(1.0, 0.5, 0.1), 0.85 * heat.r), vec3(0.15, 0.45, 1.0), 0.85 * heat.g);
    if (contourInterval > 0.0) {
      float line = max(0.4 * contour(contourInterval), 0.8 * contour(5.0 * contourInterval));
      color = mix(color, vec3(0.16, 0.09, 0.03), line);
    }
    return mix(color, vec3(0.75, 0.92, 1.0), brushCursor());
  }
`;
