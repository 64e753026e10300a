import { render } from 'preact';
import { host } from '../shell/host';
import { ImportDialog } from './ImportDialog';
import '../shell/shell.css';
import './heightmap.css';

render(<ImportDialog source={await host.call('heightmapSource')} />, document.body);
