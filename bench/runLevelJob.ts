// Usage: runLevelJob.js JOB FILE. One job in a process of its own, whose memory is measured.
import { JOBS, type Job } from './levelJobs';

await JOBS[process.argv[2] as Job](process.argv[3]);
