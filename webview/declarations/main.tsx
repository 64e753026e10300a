import { render } from 'preact';
import { orShowFailure } from '../shell/failure';
import { host } from '../shell/host';
import { openView } from '../shell/view';
import { App, declareNew } from './App';
import { chosen, follow, namesIn } from './state';

host.handle({
  configChanged: follow,
  showDeclaration(key, name) {
    if (name === undefined) return declareNew(key);
    chosen.value = { key, at: namesIn(key).indexOf(name) };
  },
});

openView(orShowFailure('The form', () => render(<App />, document.body)));
