// Makes a level for the editor's New Level, in a thread that can be ended at any time.
import { parentPort, workerData } from 'node:worker_threads';
import { stepOf, type OnProgress } from '../core/base';
import { newLevel, type NewLevel } from '../core/edit/templates';
import { levelFormat } from '../core/model/level';
import { writeDocument } from '../core/records';

const { name, options } = workerData as { name: string; options: NewLevel };
let told: { percent: number; doing?: string } = { percent: 0 };
const progress: OnProgress = (share, doing = told.doing) => {
  const percent = Math.floor(100 * share);
  if (percent !== told.percent || doing !== told.doing)
    parentPort!.postMessage((told = { percent, doing }));
};

const level = newLevel(name, options, stepOf(progress, 0, 0.9));
progress(0.9, 'Writing the text');
parentPort!.postMessage({ text: writeDocument(levelFormat, level) });
