/** Whether the files that carry this process id are leftovers. */
export function hasEnded(pid: number): boolean {
  try {
    // Signal 0 sends nothing: it only asks whether the process exists.
    return !(pid > 0 && process.kill(pid, 0));
  } catch (error) {
    // It exists, and is another user's.
    return (error as NodeJS.ErrnoException).code !== 'EPERM';
  }
}
