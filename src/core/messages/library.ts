export type LibraryHostMethods = unknown;
export type LibraryViewMethods = unknown;
