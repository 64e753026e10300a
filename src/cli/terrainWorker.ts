// The second thread of `hillfort filter`.
import { generatorJob } from '../core/edit/generators';
import { rainJob } from '../core/edit/terrain';
import { helpWith } from '../node/secondThread';

helpWith([rainJob, generatorJob]);
