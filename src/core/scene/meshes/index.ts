export { openChunkMesh } from './groundMesh';
export { wallMesh } from './wallMesh';
