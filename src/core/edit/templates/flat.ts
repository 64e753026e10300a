import { emptyLevel } from '../../model/level/level';
import { withTerrain } from '../terrain/addTerrain';
import { withPlayerStart, type Template } from './template';

export const flat: Template = {
  id: 'flat',
  description: 'A level terrain to sculpt',
  usualSize: 257,
  bytesPerSample: 0.1,
  create: ({ size }) =>
    withPlayerStart(
      withTerrain(emptyLevel, { width: size, depth: size }),
      (size - 1) / 2,
      (size - 1) / 2,
    ),
};
