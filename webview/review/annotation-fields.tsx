import { useRef, useState } from 'preact/hooks';
import { Icon, Key } from '../controls/icon';
import { TextField } from '../controls/toolkit';
import { draft } from './drafts';
import { fields, focusList } from './focus';
import { chosen, type Reading } from './reading';
import { inTurn } from './turns';
import { annotate } from './verdicts';

export function AnnotationFields({ reading }: { reading: Reading }) {
  const { note, partOfSpeech, example } = draft.value;
  const waiting = [note, partOfSpeech, example?.source, example?.target].some(Boolean);
  return (
    <div class="annotations">
      <AnnotationField
        name="partOfSpeech"
        label="Part of speech"
        shortcut="P"
        saved={partOfSpeech ?? chosen.value?.partOfSpeech}
      />
      <AnnotationField
        name="note"
        label="Note"
        shortcut="N"
        saved={note ?? chosen.value?.note ?? reading.headword.note}
      />
      {waiting && (
        <p class="faint" role="status">
          <Icon name="circle-filled" /> Not saved yet: this goes with your next verdict on this headword.
        </p>
      )}
    </div>
  );
}

interface FieldProps {
  name: 'note' | 'partOfSpeech';
  label: string;
  shortcut: string;
  saved?: string;
}

function AnnotationField({ name, label, shortcut, saved = '' }: FieldProps) {
  const [edited, setEdited] = useState<string>();
  const abandoned = useRef(false);
  const commit = () => {
    if (edited !== undefined && !abandoned.current) inTurn(() => annotate({ [name]: edited.trim() }));
    abandoned.current = false;
    setEdited(undefined);
  };
  const leave = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    abandoned.current = event.key === 'Escape';
    focusList();
  };
  return (
    <TextField
      label={label}
      placeholder={label}
      value={edited ?? saved}
      input={fields[name]}
      onInput={setEdited}
      onKeyDown={leave}
      onBlur={commit}
    >
      <Key>{shortcut}</Key>
    </TextField>
  );
}
