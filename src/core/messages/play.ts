export type PlayHostMethods = unknown;
export type PlayViewMethods = unknown;
