import type { FunctionComponent } from 'preact';
import { EmptyState } from '../controls/page-parts';
import { Button, Spinner } from '../controls/toolkit';
import { ReviewView } from '../review/review-view';
import { aligning } from '../state/jobs';
import { command } from '../state/notices';
import { overview, overviewFailure } from '../state/project';
import { view, type View } from '../state/view';
import { DisagreementsView } from '../views/disagreements-view';
import { EvaluationView } from '../views/evaluation-view';
import { HubnessView } from '../views/hubness-view';
import { MapView } from '../views/map-view';
import { ProgressView } from '../views/progress-view';
import { AlignmentProgress } from './alignment-progress';
import { Banners } from './banners';
import { StatusLine } from './status-line';
import { TopBar } from './top-bar';

const PAGES: Record<Exclude<View, 'review'>, FunctionComponent> = {
  progress: ProgressView,
  disagreements: DisagreementsView,
  hubness: HubnessView,
  map: MapView,
  evaluation: EvaluationView,
};

export function Workbench() {
  const shown = view.value;
  const Page = shown === 'review' ? undefined : PAGES[shown];
  const ready = overview.value && !aligning.value;
  return (
    <main class="workbench">
      <h1 class="unseen">Afara workbench</h1>
      {ready && <TopBar />}
      <Banners />
      {ready ? (
        <div id="view" class={Page ? 'view page' : 'view'} role="tabpanel" aria-labelledby={`tab-${shown}`} key={shown}>
          {Page ? <Page /> : <ReviewView />}
        </div>
      ) : (
        <div class="view page">{aligning.value ? <AlignmentProgress job={aligning.value} /> : <Opening />}</div>
      )}
      {ready && <StatusLine />}
    </main>
  );
}

function Opening() {
  if (!overviewFailure.value)
    return (
      <div class="empty-state waiting" role="status">
        <Spinner />
        <p>Opening the project…</p>
      </div>
    );
  return (
    <EmptyState icon="error" title="This project cannot be opened" text={overviewFailure.value}>
      <Button appearance="primary" onClick={command('restartEngine')}>
        Try Again
      </Button>
      <Button onClick={command('align')}>Align Embeddings</Button>
      <Button onClick={command('showLog')}>Show Log</Button>
    </EmptyState>
  );
}
