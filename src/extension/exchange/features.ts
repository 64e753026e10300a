import type { Feature } from '../services';
import { bakeOnSave } from './bakeOnSave';
import { declareTypes } from './declareTypes';
import { generateTypes } from './generateTypes';
import { importUnreal } from './importUnreal';
import { levelOutputs } from './levelOutputs';
import { mapUnrealMeshes } from './mapUnrealMeshes';
import { unpackLevel } from './unpackLevel';

export const exchangeFeatures: readonly Feature[] = [
  importUnreal,
  mapUnrealMeshes,
  declareTypes,
  levelOutputs,
  generateTypes,
  bakeOnSave,
  unpackLevel,
];
