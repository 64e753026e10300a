export { importActors } from './importActors';
export { isT3d, readT3d } from './readT3d';
export { isUnrealJson, readUnrealJson } from './readUnrealJson';
export { unrealJsonImporter, unrealT3dImporter } from './unrealImporters';
