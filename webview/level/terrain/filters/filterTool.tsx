import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Filter, FilterParams } from '../../../../src/core/edit/filters';
import { diffDocs, fitsSchema, withDefaults } from '../../../../src/core/records';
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
import { hostRunner } from './hostRunner';

function suggestionFor(filter: Filter, { level }: LevelEditor): FilterParams | undefined {
  return filter.withoutTerrain || gridOf(level)
    ? filter.suggest?.(level, catalog.value)
    : undefined;
}

/** A plug-in's parameters may have changed since their values were remembered. */
const stillFitting = ({ params: { properties } }: Filter, values: FilterParams): FilterParams =>
  Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => Object.hasOwn(properties, name) && fitsSchema(properties[name], value),
    ),
  );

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

  /** What the form held, for when a plug-in is saved while it is open. */
  const typed = new WeakMap<FilterRequest, FilterParams>();

  function start(filter: Filter, wanted: FilterRequest): () => void {
    const usual = lastApplied.value[filter.id] ?? suggestionFor(filter, editor);
    const given = { ...usual, ...wanted.params, ...typed.get(wanted) };
    const first = filter.isPlugin ? stillFitting(filter, given) : given;
    const doc = filter.isPlugin ? editor.store.file.doc : level;
    const started: FilterSession = new FilterSession(filter, withDefaults(filter.params, first), {
      level: doc,
      constraint: constraintOf(editor),
      catalog,
      runner: filter.isPlugin ? hostRunner : new FilterWorker(),
      warn: (message) => log('warning', message),
      commit: (result) =>
        batch(() => {
          lastApplied.value = { ...lastApplied.value, [filter.id]: started.params.value };
          close();
          const change = diffDocs(filter.title, doc.value, result);
          if (filter.isPlugin) editor.commitStored(change);
          else editor.commit(change);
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
      typed.set(wanted, started.params.peek());
      unsubscribe();
      stopListening();
      started.dispose();
      session.value = undefined;
      if (editor.takeover.peek() === takeover) editor.takeover.value = undefined;
    };
  }

  const requested = computed(
    () => request.value && filters(registryOf(catalog.value.config)).get(request.value.id),
  );
  effect(() => {
    const [wanted, filter] = [request.value, requested.value];
    return wanted && filter && untracked(() => start(filter, wanted));
  });
  effect(() => {
    const displaced = editor.mode.value !== FILTER_MODE || editor.takeover.value !== takeover;
    if (displaced && session.peek()) request.value = undefined;
  });
  effect(() => {
    const preview = previewing.value ? session.value?.preview.value : undefined;
    if (!preview) return;
    const { draft } = session.peek()!.filter.isPlugin ? editor.store.file : editor.store;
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
