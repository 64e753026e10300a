import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Filter, FilterParams } from '../../../../src/core/edit/filters';
import { diffDocs, withDefaults } from '../../../../src/core/records';
import { filters } from '../../../../src/core/registry';
import { gridOf } from '../../../../src/core/model/heightfield';
import { listenForAnswer } from '../../../controls/keyboard';
import { log } from '../../../shell/log';
import { catalog, changedFiles, remembered } from '../../../shell/view';
import type { LevelEditor, Takeover } from '../../editor';
import type { Feature } from '../../feature';
import { constraintOf } from '../constraint';
import { FILTER_MODE, filterRequestOf, openFilter, type FilterRequest } from '../openFilter';
import { registryOf } from '../../../../src/core/model/config';
import { FilterForm, FilterList } from './FilterPanel';
import { FilterSession } from './filterSession';
import { FilterWorker } from './filterWorker';

function suggestionFor(filter: Filter, { level }: LevelEditor): FilterParams | undefined {
  return filter.withoutTerrain || gridOf(level)
    ? filter.suggest?.(level, catalog.value)
    : undefined;
}

export const filterTool: Feature = (editor) => {
  const request = filterRequestOf(editor);
  const session = signal<FilterSession | undefined>(undefined);
  const previewing = signal(true);
  const lastApplied = remembered<Record<string, FilterParams>>('filterParams', {});
  // As on the command line, a filter does not see what scatter rules have grown.
  const level = computed(() => editor.store.scene.value.scatter?.land.level ?? editor.level);
  const close = (): void =>
    batch(() => {
      editor.mode.value = request.value?.returnTo ?? editor.mode.value;
      request.value = undefined;
    });
  // It is a takeover so that Esc cancels it, and so does whatever else takes over.
  const takeover: Takeover = {
    hints: () => [
      ['Enter', 'apply'],
      ['Esc', 'cancel the filter'],
    ],
    press: () => undefined,
    cancel: close,
  };

  function start(filter: Filter, { params }: FilterRequest): () => void {
    const first = { ...(lastApplied.value[filter.id] ?? suggestionFor(filter, editor)), ...params };
    const started: FilterSession = new FilterSession(filter, withDefaults(filter.params, first), {
      level,
      constraint: constraintOf(editor),
      catalog,
      runner: new FilterWorker(),
      warn: (message) => log('warning', message),
      commit: (result) =>
        batch(() => {
          lastApplied.value = { ...lastApplied.value, [filter.id]: started.params.value };
          close();
          editor.commit(diffDocs(filter.title, level.value, result));
        }),
    });
    // A generator or an image that it reads may have been edited.
    const unsubscribe = changedFiles.subscribe((files) => {
      if (files.some((file) => !file.endsWith('.level.json'))) started.runAgain();
    });
    const stopListening = listenForAnswer(() => started.apply());
    editor.takeover.value = takeover;
    previewing.value = true;
    session.value = started;
    return () => {
      unsubscribe();
      stopListening();
      started.dispose();
      session.value = undefined;
      if (editor.takeover.peek() === takeover) editor.takeover.value = undefined;
    };
  }

  effect(() => {
    const wanted = request.value;
    const filter = wanted && filters(registryOf(catalog.peek().config)).get(wanted.id);
    return filter && untracked(() => start(filter, wanted));
  });
  effect(() => {
    const displaced = editor.mode.value !== FILTER_MODE || editor.takeover.value !== takeover;
    if (displaced && session.peek()) request.value = undefined;
  });
  effect(() => {
    const { draft } = editor.store;
    const preview = previewing.value ? session.value?.preview.value : undefined;
    if (!preview) return;
    // A drag in another panel borrows the draft, and leaves it empty.
    const unsubscribe = draft.subscribe((shown) => void (shown ?? (draft.value = preview)));
    return () => {
      unsubscribe();
      if (draft.peek() === preview) draft.value = undefined;
    };
  });

  return {
    actions: {
      'filter.open': (wanted?: { id: string; params?: object }) =>
        wanted ? openFilter(editor, wanted.id, wanted.params) : (editor.mode.value = FILTER_MODE),
    },
    modes: [
      {
        action: FILTER_MODE,
        needsRoom: true,
        hints: () => [['Click', 'a filter to preview it']],
        press: () => undefined,
        Options: () =>
          session.value ? (
            <FilterForm
              editor={editor}
              session={session.value}
              previewing={previewing}
              close={close}
            />
          ) : (
            <FilterList editor={editor} />
          ),
      },
    ],
  };
};
