export type LanguageHostMethods = unknown;
export type LanguageViewMethods = unknown;
