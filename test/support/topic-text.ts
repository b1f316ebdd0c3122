import { Random } from '../../src/compute/random';

export const TOPICS = [
  ['cow', 'goat', 'hen', 'barn', 'plough', 'yam', 'field', 'hoe'],
  ['boat', 'net', 'fish', 'river', 'oar', 'crab', 'tide', 'shore'],
  ['drum', 'song', 'dance', 'flute', 'bell', 'mask', 'feast', 'choir'],
];

/** Lines that each keep to one topic. */
export function topicLines(count: number, topics = TOPICS) {
  const random = new Random(1);
  return Array.from({ length: count }, (_, line) => {
    const words = topics[line % topics.length];
    return Array.from({ length: 8 }, () => words[random.below(words.length)]).join(' ');
  });
}
