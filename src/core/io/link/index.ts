export { LinkFeed, type LinkedLevel } from './feed';
export { linkOptionsOf, parsePlayerMessage, type LinkedPlayer, type LinkOptions } from './protocol';
