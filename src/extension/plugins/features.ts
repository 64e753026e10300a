import type { Feature } from '../services';
import { importWithPlugin } from './importWithPlugin';
import { newPlugin } from './newPlugin';
import { viewJobs } from './viewJobs';

export const pluginFeatures: readonly Feature[] = [newPlugin, importWithPlugin, viewJobs];
