export {
  gltfCompanions,
  gltfHeader,
  IMAGE_EXTENSIONS,
  isImage,
  mapFileOf,
  MODEL_EXTENSIONS,
  statementsOf,
  unescapedUri,
} from './modelFiles';
