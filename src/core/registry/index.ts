export { levelCommands, type LevelCommand } from './commands';
export { filters } from './filters';
export { importerFor, importers } from './importers';
export { withPlugin } from './plugin';
export { unrealJsonImporter, unrealT3dImporter } from './unrealImporters';
