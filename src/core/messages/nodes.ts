export type NodesHostMethods = unknown;
export type NodesViewMethods = unknown;
