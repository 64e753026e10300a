export { addSolid } from './addSolid';
export { withTheirCutters } from './cuttersAlong';
export {
  beginFootprint,
  cornersOf,
  hasArea,
  localPoint,
  outwardOf,
  passesGround,
  pulledBlock,
  stretchFootprint,
  type DrawingSurface,
  type Footprint,
} from './footprint';
export { hollow, hollowableOf } from './hollow';
export {
  centreOfFace,
  FACES,
  outlineOfPrism,
  reshape,
  withCornerMoved,
  withFaceMoved,
  type Face,
  type Reshaping,
} from './reshape';
