/** Stops the flow of the script node that is running. The message follows that node's name. */
export class LimitReached extends Error {}

/** Stops that flow too. The message is whole, and has the place in the plug-in's file. */
export class NodeFailed extends Error {}
