export * from '../runtime';
