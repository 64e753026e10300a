export { filters } from './filters';
export { importerFor, importers } from './importers';
export { unrealJsonImporter, unrealT3dImporter } from './unrealImporters';
