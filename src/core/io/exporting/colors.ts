import { clamp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';

/** From an sRGB value between 0 and 1 to the amount of light. */
export const linearOf = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

export const linearOfByte = (byte: number): number => linearOf(byte / 255);

export const bytesOfHex = (hex: string): Vec3 =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)) as Vec3;

export const linearOfHex = (hex: string): Vec3 => bytesOfHex(hex).map(linearOfByte) as Vec3;

export function hexOfLinear(color: readonly number[]): string {
  const digits = color.slice(0, 3).map((light) => {
    const value = light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
    return Math.round(255 * clamp(value, 0, 1))
      .toString(16)
      .padStart(2, '0');
  });
  return `#${digits.join('')}`;
}
