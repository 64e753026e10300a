import { InputError } from '../../base/errors';

export const fitsFloat = (value: number): boolean => Number.isFinite(Math.fround(value));

export const tooLargeForFloat = (what: string): InputError =>
  new InputError(`${what} has a number too large for a 32-bit float, so nothing is exported.`);
