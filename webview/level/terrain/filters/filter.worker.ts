import { ViewPlugins } from '../../../../src/api/plugin/inView';
import { filters } from '../../../../src/core/registry';
import { runFilter } from '../../../../src/core/edit/filters';
import { emptyLevel } from '../../../../src/core/model/level';
import { Endpoint } from '../../../../src/core/base';
import { textSizeOf } from '../../../../src/core/model/heightfield';
import { registryOf } from '../../../../src/core/model/config';
import { encodeUpdate, withUpdate } from './levelUpdate';
import type { PageMethods, WorkerMethods } from './messages';

const page = new Endpoint<PageMethods, WorkerMethods>((packet) => postMessage(packet), reportError);
addEventListener('message', ({ data }) => void page.receive(data));

let level = emptyLevel;
// Their script is run before this one, from the same blob.
const plugins = new ViewPlugins(() => undefined, console);

page.handle({
  async run(update, { id, params, constraint, catalog: sent }) {
    const catalog = plugins.attachTo(sent);
    level = withUpdate(level, update);
    let reported = 0;
    const filter = filters(registryOf(catalog.config)).get(id)!;
    const result = await runFilter(filter, level, params, {
      constraint,
      catalog,
      files: { read: (path) => page.call('read', path), list: (path) => page.call('list', path) },
      progress(share) {
        if (share - reported >= 0.02) page.tell('progress', (reported = share));
      },
    });
    const { chunks, rest } = textSizeOf(result);
    return { change: encodeUpdate(level, result), bytes: chunks + rest };
  },
});
