import type { ComponentChildren } from 'preact';
import type { Neighbour, Neighbourhood } from '../../src/protocol/alignment';
import { otherSide, type Side } from '../../src/protocol/sides';
import { Word, WordLink } from '../controls/word';
import { languageName } from '../state/project';
import { showOnMap } from '../state/view';
import { chosen, type Reading } from './reading';
import { isSameWord } from './steady-order';

/** Never "-0.00". */
const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'negative' } as const;

const NEIGHBOURS = 8;

export function Neighbours({ reading, neighbourhood }: { reading: Reading; neighbourhood: Neighbourhood }) {
  const { side, headword } = reading;
  const across = otherSide(side);
  const candidate = chosen.value?.word;
  const back = neighbourhood.back.find(({ word }) => isSameWord(word, candidate)) ?? neighbourhood.back.at(0);
  return (
    <section class="neighbours">
      <h3>
        Nearest words
        <button class="link" onClick={() => showOnMap({ side, word: headword.word })}>
          Show on the map
        </button>
      </h3>
      <div class="columns">
        <Column side={across} words={neighbourhood.csls} marked={candidate} hint="CSLS, hubs discounted">
          {languageName(across)}
        </Column>
        <Column side={across} words={neighbourhood.cosine} marked={candidate} hint="Plain cosine">
          {languageName(across)}
        </Column>
        {back && (
          <Column side={side} words={back.neighbours} marked={headword.word} hint="CSLS, the other way">
            Back from <Word side={across}>{back.word}</Word>
          </Column>
        )}
        <Column side={side} words={neighbourhood.sameLanguage} hint="Same language">
          {languageName(side)}
        </Column>
      </div>
    </section>
  );
}

interface ColumnProps {
  side: Side;
  words: Neighbour[];
  marked?: string;
  hint: string;
  children: ComponentChildren;
}

function Column({ side, words, marked, hint, children }: ColumnProps) {
  return (
    <div>
      <h4>
        {children} <span class="faint">{hint}</span>
      </h4>
      <ol>
        {words.slice(0, NEIGHBOURS).map(({ word, score }) => (
          <li key={word} class={isSameWord(word, marked) ? 'marked' : undefined}>
            <WordLink side={side} word={word} />
            <span class="faint">{score.toLocaleString('en', TWO_DECIMALS)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
