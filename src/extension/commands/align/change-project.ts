import type { Inputs, ProjectSettings } from '../../../protocol/settings';
import { SIDES, type Side } from '../../../protocol/sides';
import { Language } from '../../../text/language';
import { METHOD_WORDING } from '../../prompts/choices';
import { namesOf } from '../../prompts/files';
import { addOrReplace, askAnchors, askParallelText, askWords, SIDE_NAMES } from '../../prompts/inputs';
import { heading, type Interview } from '../../prompts/interview';
import { askLanguage } from '../../prompts/language';
import { askMethod } from '../../prompts/method';

interface Part {
  label: string;
  description: string;
  change(): Promise<ProjectSettings>;
}

/** Lists the present settings, and comes back to the list after each change until the user says to align. */
export async function askChanges(ask: Interview, name: string, settings: ProjectSettings): Promise<ProjectSettings> {
  const chosen = await ask.pick<Part | 'align'>(name, 'Choose what to change, then align', [
    { label: '$(play) Align now', description: 'Your verdicts are kept', value: 'align' },
    heading('Present settings'),
    ...partsOf(ask, settings).map((part) => ({ label: part.label, description: part.description, value: part })),
  ]);
  return chosen === 'align' ? settings : askChanges(ask, name, await chosen.change());
}

function partsOf(ask: Interview, settings: ProjectSettings): Part[] {
  const { inputs, languages, options } = settings;
  const words = SIDES.flatMap((side) => inputs[side]);
  const input = (label: string, name: keyof Inputs, choose: () => Promise<string[]>): Part => ({
    label,
    description: namesOf(inputs[name]) || 'none',
    change: async () => ({
      ...settings,
      inputs: { ...inputs, [name]: await addOrReplace(ask, inputs[name], await choose()) },
    }),
  });
  const language = (side: Side, label: string): Part => ({
    label,
    description: new Language(languages[side]).info.name,
    change: async () => ({
      ...settings,
      languages: { ...languages, [side]: await askLanguage(ask, label, languages[side]) },
    }),
  });
  return [
    ...SIDES.flatMap((side) => [
      input(`${SIDE_NAMES[side]} words`, side, () => askWords(ask, side)),
      language(side, `${SIDE_NAMES[side]} language`),
    ]),
    input('Anchors', 'anchors', () => askAnchors(ask, [...words, ...inputs.parallel])),
    input('Parallel text', 'parallel', () => askParallelText(ask, true, [...words, ...inputs.anchors])),
    {
      label: 'Method',
      description: METHOD_WORDING[options.method].label,
      change: async () => ({ ...settings, options: { ...options, method: await askMethod(ask, settings) } }),
    },
  ];
}
