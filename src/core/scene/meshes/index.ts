export { flatScenery } from './flatScenery';
export { openChunkMesh } from './groundMesh';
export { wallMesh } from './wallMesh';
