import { CommanderError, type Command } from 'commander';
import { reportInputError } from './print';

/** Runs the command in the process's arguments, and sets the exit code. */
export async function runProgram(program: Command): Promise<void> {
  // A pager or `head` may close the pipe before all is printed.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    // Left to itself, commander misreads the arguments when VS Code's Electron stands in for Node.
    await program.parseAsync(process.argv);
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else reportInputError(error);
  }
}
