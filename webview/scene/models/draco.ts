import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { bundleUrl } from '../../shell/host';

export const dracoLoader = new DRACOLoader().setDecoderPath(bundleUrl('draco/')).setWorkerLimit(1);
