export { costumeOf, costumeOfParts, modelFilesOf, type Costume } from './costume';
export { GAITS, gaitWeights, pickClips, type Gait } from './gaits';
export { limbsOf, type Limb } from './limbs';
export { seenGround } from './seenGround';
export { isInCone, sightConeOf, type SightCone } from './sightCone';
