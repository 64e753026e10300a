import { clamp, hashText, lerp, seededRandom, smoothstep, type Random } from '../../core/base';
import type { GroundDetail } from '../../core/model/terrain';

export const PATTERN_SIDE = 512;
const [SIDE, WRAP, TEXELS] = [PATTERN_SIDE, PATTERN_SIDE - 1, PATTERN_SIDE ** 2];

/** A square that tiles, being drawn. Heights are in texels, and a shade is about 1. */
class Sketch {
  readonly heights = new Float32Array(TEXELS);
  readonly shades = new Float32Array(TEXELS).fill(1);

  constructor(readonly random: Random) {}

  between(low: number, high: number): number {
    return lerp(low, high, this.random());
  }

  /** Smooth noise from -1 to 1, with so many bumps across and down. */
  noise(across: number, down = across): Float32Array {
    const knots = Float32Array.from({ length: across * down }, () => this.between(-1, 1));
    const values = new Float32Array(TEXELS);
    const line = new Float32Array(across + 1);
    const eased = Float32Array.from({ length: SIDE }, (_, x) =>
      smoothstep(0, 1, ((x * across) / SIDE) % 1),
    );
    for (let y = 0; y < SIDE; y++) {
      const row = Math.floor((y * down) / SIDE);
      const [above, below] = [row * across, ((row + 1) % down) * across];
      const share = smoothstep(0, 1, (y * down) / SIDE - row);
      for (let at = 0; at <= across; at++)
        line[at] = lerp(knots[above + (at % across)], knots[below + (at % across)], share);
      for (let x = 0; x < SIDE; x++) {
        const column = Math.floor((x * across) / SIDE);
        values[y * SIDE + x] = lerp(line[column], line[column + 1], eased[x]);
      }
    }
    return values;
  }

  roughen(bumps: number, height: number, shade: number): void {
    const noise = this.noise(bumps);
    for (let at = 0; at < TEXELS; at++) {
      this.heights[at] += height * noise[at];
      this.shades[at] *= 1 + shade * noise[at];
    }
  }

  /** Lays a rounded oval anywhere, over what is lower. `tip` is how much lighter one end is. */
  lay(length: number, width: number, base: number, shade: number, tip = 0): void {
    const [x, y, angle] = [SIDE, SIDE, 2 * Math.PI].map((most) => this.between(0, most));
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const wide = Math.abs(length * cos) + Math.abs(width * sin);
    const high = Math.abs(length * sin) + Math.abs(width * cos);
    for (let row = Math.ceil(y - high); row <= y + high; row++) {
      for (let column = Math.ceil(x - wide); column <= x + wide; column++) {
        const along = ((column - x) * cos + (row - y) * sin) / length;
        const across = ((row - y) * cos - (column - x) * sin) / width;
        const inside = 1 - along * along - across * across;
        if (inside <= 0) continue;
        const at = (row & WRAP) * SIDE + (column & WRAP);
        const height = base + width * (0.7 * Math.sqrt(inside) + 2 * tip * along);
        if (height <= this.heights[at]) continue;
        this.heights[at] = height;
        this.shades[at] = shade * (1 + tip * along) * (0.86 + 0.14 * inside);
      }
    }
  }

  scatterStones(count: number, largest: number, darkest: number, lightest: number): void {
    for (let stone = 0; stone < count; stone++) {
      const size = 1.5 + largest * this.random() ** 3;
      const shade = this.between(darkest, lightest);
      this.lay(size * this.between(1, 1.6), size, this.between(0, 1.5), shade);
    }
  }

  /** Breaks the surface into leaning plates with cracks between them. */
  crack(across: number, down: number, depth: number): void {
    const plates = Float32Array.from({ length: 5 * across * down }, this.random);
    const [warp, gaps] = [this.noise(4 * across), this.noise(2 * across)];
    for (let at = 0; at < TEXELS; at++) {
      const u = ((at & WRAP) * across) / SIDE + 0.06 * warp[at] + across;
      const v = (Math.floor(at / SIDE) * down) / SIDE + 0.08 * gaps[at] + down;
      let nearest = 9;
      let second = 9;
      let own = 0;
      let lean = 0;
      for (let row = Math.floor(v) - 1; row <= v + 1; row++) {
        for (let column = Math.floor(u) - 1; column <= u + 1; column++) {
          const plate = 5 * ((row % down) * across + (column % across));
          const dx = u - column - plates[plate];
          const dy = v - row - plates[plate + 1];
          const away = dx * dx + dy * dy;
          second = Math.min(second, Math.max(away, nearest));
          if (away >= nearest) continue;
          nearest = away;
          own = plates[plate + 2];
          lean = dx * (plates[plate + 3] - 0.5) + dy * (plates[plate + 4] - 0.5);
        }
      }
      const toEdge = Math.sqrt(second) - Math.sqrt(nearest);
      const crack = (1 - smoothstep(0, 0.07, toEdge)) * smoothstep(-0.5, 0.5, gaps[at]);
      this.heights[at] += depth * (3 * lean * smoothstep(0, 0.1, toEdge) - 0.25 * crack);
      this.shades[at] *= (0.86 + 0.28 * own) * (1 - (0.2 + 0.02 * depth) * crack);
    }
  }
}

export interface Pattern {
  /** Of one repeat, in metres. */
  readonly size: number;
  draw(sketch: Sketch): void;
}

export const PATTERNS: Readonly<Record<GroundDetail, Pattern>> = {
  grass: {
    size: 2.7,
    draw(sketch) {
      sketch.shades.fill(0.62);
      for (let blade = 0; blade < 17_000; blade++) {
        const base = sketch.between(0, 2);
        const shade = 0.72 + 0.16 * base + sketch.between(0, 0.14);
        sketch.lay(sketch.between(6, 14), sketch.between(1, 1.7), base, shade, 0.2);
      }
      sketch.roughen(13, 3, 0.09);
      sketch.roughen(31, 1, 0.07);
    },
  },
  dirt: {
    size: 3.4,
    draw(sketch) {
      sketch.roughen(40, 1.2, 0.05);
      sketch.roughen(110, 0.6, 0.05);
      sketch.scatterStones(700, 6, 0.85, 1.35);
      sketch.roughen(11, 4, 0.06);
      sketch.roughen(256, 0.25, 0.07);
    },
  },
  gravel: {
    size: 2.6,
    draw(sketch) {
      sketch.shades.fill(0.6);
      sketch.scatterStones(11_000, 7, 0.75, 1.3);
      sketch.roughen(14, 2, 0.05);
    },
  },
  sand: {
    size: 3.8,
    draw(sketch) {
      const [bend, fade] = [sketch.noise(6, 8), sketch.noise(5)];
      for (let at = 0; at < TEXELS; at++) {
        const phase = (2 * Math.PI * (6 * (at & WRAP) + 19 * Math.floor(at / SIDE))) / SIDE;
        const ripple = Math.sin(phase + 4 * bend[at]) * (0.6 + 0.4 * fade[at]);
        sketch.heights[at] = 0.8 * ripple;
        sketch.shades[at] += 0.025 * ripple;
      }
      sketch.scatterStones(70, 1.5, 0.7, 1.2);
      sketch.roughen(12, 1.5, 0.025);
      sketch.roughen(256, 0.12, 0.06);
    },
  },
  rock: {
    size: 5.5,
    draw(sketch) {
      sketch.crack(4, 7, 12);
      sketch.crack(13, 19, 3.5);
      sketch.roughen(48, 1.3, 0.08);
      sketch.roughen(200, 0.45, 0.11);
    },
  },
  snow: {
    size: 5,
    draw(sketch) {
      sketch.roughen(9, 6, 0.015);
      sketch.roughen(37, 1, 0.01);
      sketch.roughen(256, 0.12, 0.02);
    },
  },
};

const meanOf = (values: Float32Array): number => values.reduce((sum, each) => sum + each) / TEXELS;

/**
 * A tiling RGBA image: x and y of the normal as a normal map has them, then shade and height. Each
 * averages 128, so from afar a layer keeps its own colour.
 */
export function drawPattern(detail: GroundDetail): Uint8ClampedArray {
  const sketch = new Sketch(seededRandom(hashText(detail)));
  PATTERNS[detail].draw(sketch);
  const { heights, shades } = sketch;
  const [shade, height] = [meanOf(shades), meanOf(heights)];
  const spread = meanOf(heights.map((each) => Math.abs(each - height)));
  const pixels = new Uint8ClampedArray(4 * TEXELS);
  for (let at = 0; at < TEXELS; at++) {
    const row = at & ~WRAP;
    const x = heights[row + ((at - 1) & WRAP)] - heights[row + ((at + 1) & WRAP)];
    const y = heights[(at + SIDE) & (TEXELS - 1)] - heights[(at - SIDE) & (TEXELS - 1)];
    const scale = 127 / Math.sqrt(x * x + y * y + 4);
    pixels[4 * at] = 128 + x * scale;
    pixels[4 * at + 1] = 128 + y * scale;
    pixels[4 * at + 2] = (128 * shades[at]) / shade;
    pixels[4 * at + 3] = 128 + clamp((42 * (heights[at] - height)) / spread, -127, 127);
  }
  return pixels;
}
