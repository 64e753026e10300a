// The live link's thread. It is built beside the command line, whose decoders and chunks it shares.
import { serveLink } from '../node/link/serveLink';
import { loadDraco } from './draco';
import { decodeWebp } from './webp';

serveLink({ loadDraco, decodeWebp });
