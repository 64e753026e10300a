export {
  assetAt,
  assetPath,
  EMPTY_SHELF,
  filterAssets,
  foldersOfAssets,
  listAssets,
  tagsOfAssets,
  withFavouriteToggled,
  withRecent,
  type Asset,
  type AssetFolder,
  type AssetShelf,
} from './assets';
export { contentWith, partWith } from './importModel';
export { objectFromThings, withEntityAsInstance } from './objectFromThings';
export { fieldEdit, outlineOf, PART_ICONS, valuesOf, type OutlineRow } from './outline';
export { findRenames, nameNow } from './renames';
export { libraryFolder } from './scan';
export { searchLibrary } from './search';
export { relativePath, writeDefinition, type DefinitionContent } from './writeDefinition';
