export type ExchangeHostMethods = unknown;
export type ExchangeViewMethods = unknown;
