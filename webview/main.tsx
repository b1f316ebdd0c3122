import '@vscode/codicons/dist/codicon.css';
import { render } from 'preact';

const root = document.getElementById('root');
if (root) render(<main aria-label="Afara workbench" />, root);
