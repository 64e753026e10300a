export { withCoverDensity } from './bakedCover';
export { GroundCover, groundCoverOf } from './groundCover';
