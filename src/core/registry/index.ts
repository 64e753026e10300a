export { filters } from './filters';
export { importerFor, importers } from './importers';
