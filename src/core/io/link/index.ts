export { LinkFeed } from './feed';
export {
  LINK_VARIABLE,
  LINK_VERSION,
  linkOptionsOf,
  parsePlayerMessage,
  playerMessage,
  START_VARIABLE,
  type LinkedPlayer,
  type LinkOptions,
} from './protocol';
export type { LinkedLevel } from './versions';
