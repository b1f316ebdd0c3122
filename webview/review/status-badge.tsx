import { Icon } from '../controls/icon';
import { STATUSES } from './wording';

export function StatusBadge({ status, title }: { status: keyof typeof STATUSES; title?: string }) {
  const { icon, label } = STATUSES[status];
  return (
    <span class={`badge status ${status}`} title={title}>
      <Icon name={icon} />
      {label}
    </span>
  );
}
