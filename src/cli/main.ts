#!/usr/bin/env node
import { builtInRegistry } from '../core/base';
import { buildProgram } from './program';
import { runProgram } from './run';

await runProgram(buildProgram(builtInRegistry));
