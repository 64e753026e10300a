// Draws the status line, which so keeps moving while the command's own thread computes.
import { parentPort, workerData } from 'node:worker_threads';
import { StatusLine, type Status } from './statusLine';

const REDRAW_MS = 200;

const line = new StatusLine(workerData as Int32Array);
let latest: Status | undefined;
parentPort!.on('message', (status: Status) => (latest = status));
setInterval(() => latest && line.draw(latest), REDRAW_MS);
