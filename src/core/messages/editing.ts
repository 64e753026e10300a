export type EditingHostMethods = unknown;
export type EditingViewMethods = unknown;
