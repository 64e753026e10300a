export { formatOfFile, recordFormats, suffixOf } from './recordFormats';
