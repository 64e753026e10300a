#!/usr/bin/env node
import { buildProgram } from './program';
import { runProgram } from './run';

await runProgram(buildProgram());
