import { listen } from './host';
import { forgetCandidatesSeen, list, reopenList, rerankAhead, visit } from './review/cursor';
import { reread } from './review/reading';
import { refreshUndoState } from './review/saving';
import { inTurn } from './review/turns';
import { aligning, noteEnd, noteProgress } from './state/jobs';
import { failure, inBackground } from './state/notices';
import {
  engineFailure,
  hasProposals,
  overview,
  overviewFailure,
  refreshOverview,
  revision,
  verdictsVersion,
  version,
} from './state/project';
import { results, view } from './state/view';

/** Each verdict may start a refinement that fails as the last one did. */
let lastJobFailure: string | undefined;
/** What the open list was ranked by. */
let listed: { revision?: string; hasProposals: boolean } | undefined;

async function bringListUpToDate(): Promise<void> {
  if (!overview.value) return;
  const now = { revision: revision.value, hasProposals: hasProposals.value };
  if (listed?.hasProposals !== now.hasProposals || !list.value?.total.value) await reopenList();
  else if (listed.revision !== now.revision) inBackground(rerankAhead());
  listed = now;
}

async function catchUpWithOverview(): Promise<void> {
  await refreshOverview();
  if (!overview.value || overviewFailure.value) return;
  // Requests that were under way when the engine died failed with the same news, which is now out of date.
  if (failure.value === engineFailure.value) failure.value = undefined;
  engineFailure.value = undefined;
  inTurn(bringListUpToDate);
  await refreshUndoState();
}

async function catchUp(): Promise<void> {
  version.value++;
  await Promise.all([reread(), list.value?.refresh(), catchUpWithOverview()]);
}

/** Keeps the page in step with the project. */
export function followHost(): void {
  const ready = listen({
    settingsChanged({ fontFamily }) {
      document.body.style.setProperty('--word-font', fontFamily || null);
      // Each reviewer has steps of their own to undo.
      if (overview.value) inBackground(refreshUndoState());
    },
    verdictsChanged() {
      verdictsVersion.value++;
      inBackground(catchUp());
    },
    modelChanged: () => inBackground(catchUp()),
    jobProgressed: noteProgress,
    jobEnded(job, message) {
      if (job.id === aligning.value?.id) inTurn(forgetCandidatesSeen);
      noteEnd(job);
      if (job.name !== 'align' && job.name !== 'refine') return;
      if (message && (job.name === 'align' || message !== lastJobFailure)) failure.value = message;
      lastJobFailure = message;
      inBackground(catchUp());
    },
    engineDied: (message) => (engineFailure.value = message),
    // After the list has opened, which would otherwise put its first headword in this one's place.
    reveal: (side, word) => void opened.then(() => visit(side, word)),
    showResults(shown) {
      results.value = shown;
      view.value = 'evaluation';
    },
  });
  const opened = catchUp().catch(() => undefined);
  inBackground(ready);
}
