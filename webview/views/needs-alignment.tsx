import { EmptyState } from '../controls/page-parts';

export function NeedsAlignment() {
  return (
    <EmptyState
      icon="debug-disconnect"
      title="This view needs a working alignment"
      text="The notice above says how to get one."
    />
  );
}
