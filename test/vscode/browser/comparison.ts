import type { VsCode } from '../rig/vscode';

/** Answers Compare Conditions with the project's own settings, and the plain nearest as a second ranking. */
export async function compareWithCosine(vscode: VsCode, testSet: string) {
  await vscode.choose(
    ['Test set', testSet],
    ['Direction', 'English →'],
    ['English vectors', 'own'],
    ['Yoruba vectors', 'own'],
  );
  for (const question of ['Normalisations', 'Methods', 'Rankings']) {
    await vscode.asked(question);
    if (question === 'Rankings') await vscode.pick('The plain nearest');
    await vscode.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  }
}
