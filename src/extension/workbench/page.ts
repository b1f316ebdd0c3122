import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';

/** Loads the bundled page into a webview that may read nothing else, and reach nowhere. */
export function loadPage(webview: vscode.Webview): void {
  const bundles = vscode.Uri.file(BUNDLE_FOLDER);
  const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(bundles, name)).toString();
  const nonce = randomBytes(18).toString('base64');
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    // The toolkit adds a style element, with the nonce that it finds in the csp-nonce tag.
    `style-src ${webview.cspSource} 'nonce-${nonce}'`,
    `font-src ${webview.cspSource}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  webview.options = { enableScripts: true, localResourceRoots: [bundles] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Afara workbench</title>
    <link rel="stylesheet" href="${address('webview.css')}">
  </head>
  <body>
    <div id="root"></div>
    <script nonce="${nonce}" src="${address('webview.js')}"></script>
  </body>
</html>`;
}
