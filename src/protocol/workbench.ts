import type { HubnessReport, WordMap } from './diagnostics';
import type { Place } from './errors';
import type { ComparisonReport, EvaluationReport } from './evaluation';
import type { JobName } from './jobs';
import type { ReviewApi, Step, UndoState } from './review';
import type { Side } from './sides';
import type { Progress } from './task';
import type { Channel, Verdict } from './verdicts';

/** The extension's commands that the page has a button for. They act on the page's own project. */
export type WorkbenchCommand =
  /** Asks for new inputs and options. */
  | 'align'
  /** Brings the alignment up to date with no questions. */
  | 'refine'
  | 'restartEngine'
  | 'importWordList'
  | 'importVerdicts'
  | 'export'
  | 'evaluate'
  | 'compare'
  | 'showLog';

/** What the page asks of its host. */
export interface WorkbenchHost extends Pick<
  ReviewApi,
  | 'overview'
  | 'openList'
  | 'page'
  | 'headword'
  | 'examples'
  | 'complete'
  | 'prepareFirstProposals'
  | 'firstProposals'
  | 'disagreements'
  | 'progress'
> {
  /** The page listens, at first and after each reload: the host now sends its settings and whatever it held back. */
  ready(): void;
  /** As in `ReviewApi`, for the reviewer whom the host knows, or asks for. Fails as `cancelled` when none is given. */
  record(verdicts: Verdict[], channel: Channel, settle?: boolean): Promise<Step>;
  undo(): Promise<Step>;
  redo(): Promise<Step>;
  /** Never asks for a name. */
  undoState(): Promise<UndoState>;
  hubness(side: Side): Promise<HubnessReport>;
  wordMap(around?: { side: Side; word: string }): Promise<WordMap>;
  cancelJob(id: number): Promise<void>;
  openPlace(place: Place): Promise<void>;
  /** Asks where to save it. `name` has no extension; `png` is in base 64. */
  saveImage(name: string, png: string): Promise<void>;
  runCommand(command: WorkbenchCommand): Promise<void>;
}

export interface WorkbenchSettings {
  /** A CSS font family for words and sentences; empty for the editor's own. */
  fontFamily: string;
}

export interface RunningJob {
  id: number;
  name: JobName;
}

export type Results =
  | { kind: 'evaluation'; title: string; report: EvaluationReport }
  | { kind: 'comparison'; title: string; report: ComparisonReport };

/** What the host tells the page. None has a reply. */
export interface WorkbenchEvents {
  settingsChanged(settings: WorkbenchSettings): void;
  /** From anywhere: this page, a hover, an import, a colleague's log. */
  verdictsChanged(): void;
  /** There is a new alignment, the project file changed, or the engine is back. */
  modelChanged(): void;
  /** Also when a job starts. It may come before there is any overview. */
  jobProgressed(job: RunningJob, progress: Progress): void;
  /** `failure` is a message for the user; it is absent when the job finished or was cancelled. */
  jobEnded(job: RunningJob, failure?: string): void;
  engineDied(message: string): void;
  reveal(side: Side, word: string): void;
  showResults(results: Results): void;
}
