import type { Signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { isPlain } from './keyboard';
import { Toolkit } from './toolkit';

export interface Tab {
  readonly title: string;
  readonly View: ComponentType;
  /** A count after the title, such as of problems. It may read signals. */
  badge?(): number;
  /** Hides the tab while it has nothing to say. It may read signals. */
  isShown?(): boolean;
}

const idOf = ({ title }: Tab): string => `tab-${title.replace(/\W/g, '')}`;

/** The keys that move between tabs would also move the selection, by their keybindings. */
function keepTabKeys(event: KeyboardEvent): void {
  if (isPlain(event) && /^(ArrowLeft|ArrowRight|Home|End)$/.test(event.key))
    event.stopPropagation();
}

/** Only the active tab's content is rendered. */
export function Tabs({
  tabs: all,
  active,
}: {
  tabs: readonly Tab[];
  active: Signal<string>;
}): VNode {
  const tabs = all.filter(({ isShown }) => isShown?.() ?? true);
  const current = tabs.find(({ title }) => title === active.value) ?? tabs[0];
  const changed = ({ currentTarget }: Event): void => {
    const chosen = tabs.find(
      (tab) => idOf(tab) === (currentTarget as HTMLElement & { activeid: string }).activeid,
    );
    if (chosen && chosen !== current) active.value = chosen.title;
  };
  return (
    <div class="tabs">
      <Toolkit.Panels
        key={tabs.length}
        activeid={idOf(current)}
        onChange={changed}
        onKeyDown={keepTabKeys}
      >
        {tabs.map((tab) => (
          <Toolkit.PanelTab key={tab.title} id={idOf(tab)}>
            {tab.title}
            {!!tab.badge?.() && <span class="badge">{tab.badge()}</span>}
          </Toolkit.PanelTab>
        ))}
        {tabs.map((tab) => (
          <Toolkit.PanelView key={`${tab.title} view`} />
        ))}
      </Toolkit.Panels>
      <div class="tab-content" role="tabpanel" key={current.title}>
        <current.View />
      </div>
    </div>
  );
}
