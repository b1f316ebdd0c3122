import type { ComponentChildren } from 'preact';
import { Icon } from './icon';
import { Button, Spinner } from './toolkit';
import type { Requested } from './use-request';

export function EmptyState(props: { icon: string; title: string; text?: string; children?: ComponentChildren }) {
  return (
    <div class="empty-state">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.text && <p>{props.text}</p>}
      <div class="actions">{props.children}</div>
    </div>
  );
}

interface AnswerProps<Value> {
  request: Requested<Value>;
  waiting: string;
  children: (value: Value) => ComponentChildren;
}

/** Shows an answer once it has come, and until then why not. */
export function Awaited<Value>({ request: { value, error, retry }, waiting, children }: AnswerProps<Value>) {
  if (value !== undefined) return <>{children(value)}</>;
  if (!error)
    return (
      <div class="empty-state waiting" role="status">
        <Spinner />
        <p>{waiting}</p>
      </div>
    );
  const cancelled = error.kind === 'cancelled';
  return (
    <EmptyState
      icon={cancelled ? 'debug-stop' : 'error'}
      title={cancelled ? 'Cancelled' : 'This could not be shown'}
      text={cancelled ? undefined : error.message}
    >
      <Button onClick={retry}>Try Again</Button>
    </EmptyState>
  );
}

interface SectionProps {
  title: string;
  /** What it means, and what to do about it. */
  meaning?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Section({ title, meaning, actions, children }: SectionProps) {
  return (
    <section class="section">
      <header>
        <h2>{title}</h2>
        <div class="actions">{actions}</div>
      </header>
      {meaning && <p class="meaning">{meaning}</p>}
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: [label: string, value: string, detail?: ComponentChildren][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, value, detail]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="figure">{value}</dd>
          {detail && <dd class="faint">{detail}</dd>}
        </div>
      ))}
    </dl>
  );
}

interface Column<Row> {
  title: string;
  numeric?: boolean;
  /** Left out of a narrow window. */
  minor?: boolean;
  cell: (row: Row) => ComponentChildren;
}

export function Table<Row>({ label, columns, rows }: { label: string; columns: Column<Row>[]; rows: Row[] }) {
  const classOf = ({ numeric, minor }: Column<Row>) => `${numeric ? 'numeric' : ''} ${minor ? 'minor' : ''}`;
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col" class={classOf(column)}>
              {column.title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {columns.map((column) => (
              <td class={classOf(column)}>{column.cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Meter({ fraction }: { fraction: number }) {
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width: `${100 * fraction}%` }} />
    </span>
  );
}
