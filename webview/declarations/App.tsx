import type { VNode } from 'preact';
import { unusedName } from '../../src/core/edit/declarations';
import type { DeclarationRef } from '../../src/core/protocol';
import { valueAt } from '../../src/core/records';
import { Button, Icon, IconButton } from '../controls/Button';
import { WidgetContext, type Widgets } from '../controls/Form';
import { pressable } from '../controls/keyboard';
import { MenuLayer } from '../controls/Menu';
import { Empty } from '../controls/Section';
import { fileWidgets } from '../pickers/fileWidgets';
import { LockBanner, Toast } from '../shell/Shell';
import { lock } from '../shell/view';
import { Details, Preview } from './Details';
import { IconField } from './IconField';
import { SECTIONS } from './sections';
import { chosen, config, namesIn, problems, set } from './state';
import './declarations.css';

type Key = DeclarationRef['key'];

const InLevel = (): VNode => <span class="muted">Picked in the level</span>;
const WIDGETS: Widgets = {
  ...fileWidgets,
  icon: IconField,
  'refersTo:entities': InLevel,
  'refersTo:graphNodes': InLevel,
};

export async function declareNew(key: Key): Promise<void> {
  const name = unusedName(new Set(namesIn(key)), SECTIONS[key].stem);
  const added = set([key, name], SECTIONS[key].blank);
  chosen.value = { key, at: namesIn(key).indexOf(name), isNew: true };
  await added;
}

function Names({ of: key }: { of: Key }): VNode {
  const { title, noun, icon, purpose } = SECTIONS[key];
  const row = (name: string, at: number): VNode => {
    const look = (field: string): string | undefined =>
      valueAt(config.value, [key, name, field]) as string | undefined;
    const hasProblem = problems.value.some(({ path }) => path[0] === key && path[1] === name);
    return (
      <div
        key={name}
        class="list-row"
        role="option"
        aria-label={name}
        aria-selected={chosen.value.key === key && chosen.value.at === at}
        {...pressable(() => (chosen.value = { key, at }))}
      >
        <Icon name={look('icon') ?? icon} color={look('color')} />
        <span class="grow">{name}</span>
        {hasProblem && <Icon name="warning" />}
      </div>
    );
  };
  return (
    <div role="listbox" aria-label={title}>
      <div class="row declaration-heading" title={purpose}>
        <span class="grow">{title}</span>
        <IconButton
          icon="add"
          name={`new-${key}`}
          tooltip={`New ${noun}`}
          onClick={() => declareNew(key)}
        />
      </div>
      {namesIn(key).map(row)}
    </div>
  );
}

export function App(): VNode {
  const { key, at } = chosen.value;
  const name = namesIn(key)[at] as string | undefined;
  return (
    <WidgetContext.Provider value={WIDGETS}>
      <div class="shell">
        <LockBanner />
        <div class="declarations" inert={lock.value !== undefined}>
          <nav>
            {Object.keys(SECTIONS).map((each) => (
              <Names key={each} of={each as Key} />
            ))}
          </nav>
          <main key={`${key} ${at}`}>
            {name === undefined ? (
              <Empty>
                {SECTIONS[key].purpose}
                <Button primary tooltip={SECTIONS[key].purpose} onClick={() => declareNew(key)}>
                  New {SECTIONS[key].noun}
                </Button>
              </Empty>
            ) : (
              <>
                <Details of={{ key, name }} />
                {key !== 'choices' && <Preview of={{ key, name }} />}
              </>
            )}
          </main>
          <Toast />
        </div>
        <MenuLayer />
      </div>
    </WidgetContext.Provider>
  );
}
