export { importActors } from './importActors';
export { findModels } from './matchModels';
export { missingMeshes, withMeshMapped } from './missingMeshes';
export { isT3d, readT3d } from './readT3d';
export { isUnrealJson, readUnrealJson } from './readUnrealJson';
