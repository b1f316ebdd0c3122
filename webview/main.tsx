import '@vscode/codicons/dist/codicon.css';
import { render } from 'preact';
import { followHost } from './events';
import { handleKeys } from './review/keys';
import { Workbench } from './shell/workbench';
import './styles/base.css';
import './styles/shell.css';
import './styles/list.css';
import './styles/headword.css';
import './styles/views.css';

const root = document.getElementById('root');
if (root) render(<Workbench />, root);
document.addEventListener('keydown', handleKeys);
followHost();
