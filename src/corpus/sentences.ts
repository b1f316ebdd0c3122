/** Up to a full stop of any script, with the quotation marks that close after it. */
const SENTENCE = /\S.*?(?:[.!?…։።؟۔।॥]["'”’»)\]]*(?=\s+[^\s\p{Ll}])|[。！？]["”」』）]*|$)/gsu;

/** A line as it stands or, if it has more than `longest` characters, its sentences. */
export function* sentencesOf(line: string, longest: number): Generator<string> {
  const text = line.trim();
  if (text.length <= longest) yield text;
  else for (const [sentence] of text.matchAll(SENTENCE)) yield sentence;
}
