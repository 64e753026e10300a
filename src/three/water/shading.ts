/** GLSL: smooth noise from 0 to 1 in x, with its slope in y and z. */
export const NOISE = /* glsl */ `
  float cellValue(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1371, 0.1913, 0.1137));
    mixed += dot(mixed, mixed.yzx + 27.31);
    return fract((mixed.x + mixed.y) * mixed.z);
  }
  vec3 slopedNoise(vec2 point) {
    vec2 cell = floor(point), t = fract(point), eased = t * t * (3.0 - 2.0 * t);
    float a = cellValue(cell), b = cellValue(cell + vec2(1, 0));
    float c = cellValue(cell + vec2(0, 1)), twist = a - b - c + cellValue(cell + 1.0);
    return vec3(
      a + (b - a) * eased.x + (c - a) * eased.y + twist * eased.x * eased.y,
      6.0 * t * (1.0 - t) * (vec2(b - a, c - a) + twist * eased.yx));
  }`;

/**
 * Makes a vertex shader pass on `worldPoint`, and draw a little nearer than it is. Distant terrain
 * is drawn coarsely, and would otherwise poke through what lies close upon it.
 */
export const lyingOnGround = (source: string): string =>
  source.replace('void main() {', 'varying vec3 worldPoint;\nvoid main() {').replace(
    '#include <project_vertex>',
    /* glsl */ `
      #include <project_vertex>
      worldPoint = (modelMatrix * vec4(transformed, 1.0)).xyz;
      // Without perspective, the terrain's coarseness follows half the picture's height in metres.
      float lift = 0.2 + 0.008 / projectionMatrix[1][1];
      vec3 nearer = isOrthographic ? mvPosition.xyz + vec3(0, 0, lift) : mvPosition.xyz * 0.996;
      gl_Position = projectionMatrix * vec4(nearer, 1.0);`,
  );

/** Makes a vertex shader pass on the attribute `inset`: how far inside its area's edge a vertex is. */
export const withInset = (source: string): string =>
  source.replace(
    'void main() {',
    'attribute float inset;\nvarying float edgeInset;\nvoid main() {\nedgeInset = inset;',
  );
