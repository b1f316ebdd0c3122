/** Whether files that carry this process id may still be in use. */
export function isAnotherLiveProcess(pid: number): boolean {
  try {
    // Signal 0 sends nothing: it only asks whether the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    // It exists, and is another user's.
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
