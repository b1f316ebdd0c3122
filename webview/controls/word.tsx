import type { ComponentChildren } from 'preact';
import type { Side } from '../../src/protocol/sides';
import { visit } from '../review/cursor';
import { languageOf } from '../state/project';

/** Text in one of the project's languages. */
export function Word({ side, children }: { side: Side; children: ComponentChildren }) {
  const { tag, direction } = languageOf(side);
  return (
    <bdi class="word" lang={tag} dir={direction}>
      {children}
    </bdi>
  );
}

/** A word that leads to its entry. */
export function WordLink({ side, word }: { side: Side; word: string }) {
  return (
    <button class="link" onClick={() => visit(side, word)}>
      <Word side={side}>{word}</Word>
    </button>
  );
}

export function WordLinks({ side, words }: { side: Side; words: string[] }) {
  return (
    <span class="word-links">
      {words.map((word) => (
        <WordLink key={word} side={side} word={word} />
      ))}
    </span>
  );
}
