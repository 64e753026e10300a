export { wallMesh } from './wallMesh';
