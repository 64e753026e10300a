export type ReviewHostMethods = unknown;
export type ReviewViewMethods = unknown;
