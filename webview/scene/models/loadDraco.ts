export const loadDraco = async (): Promise<unknown> => (await import('./draco')).dracoDecoder;
