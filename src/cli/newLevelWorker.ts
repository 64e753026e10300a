// Makes a level for the editor's New Level, in a thread that can be ended at any time.
import { parentPort, workerData } from 'node:worker_threads';
import { stepOf, type OnProgress } from '../core/base';
import { newLevel, type NewLevel } from '../core/edit/templates';
import { levelFormat } from '../core/model/level';
import { writeDocument } from '../core/records';

const { name, options } = workerData as { name: string; options: NewLevel };
let told = '';
const progress: OnProgress = (share, doing) => {
  const news = { percent: Math.floor(100 * share), doing };
  if (told !== (told = JSON.stringify(news))) parentPort!.postMessage(news);
};

const level = newLevel(name, options, stepOf(progress, 0, 0.9));
progress(0.9, 'Writing the text');
parentPort!.postMessage({ text: writeDocument(levelFormat, level) });
