/** Stops the flow of the script node that is running. The message follows that node's name. */
export class LimitReached extends Error {}
