#!/usr/bin/env node
import { builtInRegistry } from '../core/base';
import { buildProgram } from './program';
import { runProgram } from './run';
import { showProgressOnTerminal } from './status/withProgress';

showProgressOnTerminal();
await runProgram(buildProgram(builtInRegistry));
