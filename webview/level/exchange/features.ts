import type { Feature } from '../feature';
import { pasteUnreal } from './pasteUnreal';

export const exchangeFeatures: readonly Feature[] = [pasteUnreal];
