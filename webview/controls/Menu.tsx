import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../src/core/base';
import { Icon } from './Button';
import { filterMenu, type MenuItem, type MenuSections } from './menuItems';
import './menu.css';

export type { MenuItem, MenuSections };

/** What a menu opens beside: at its upper right corner or, if there is no room, to its left. */
interface Anchor {
  readonly left: number;
  readonly right: number;
  readonly top: number;
}

const MARGIN = 4;
const shown = signal<(MenuProps & { from: Element | null }) | undefined>(undefined);

/** Opens a menu at the pointer, or under a button. Typing filters any menu; `prompt` invites it. */
export function openMenu(
  at: { clientX: number; clientY: number } | Element,
  sections: MenuSections,
  prompt?: string,
): void {
  const box = at instanceof Element ? at.getBoundingClientRect() : undefined;
  const anchor =
    'clientX' in at
      ? { left: at.clientX, right: at.clientX, top: at.clientY }
      : { left: box!.right, right: box!.left, top: box!.bottom + 2 };
  shown.value = { anchor, sections, prompt, from: document.activeElement };
}

export const isMenuOpen = (): boolean => shown.peek() !== undefined;

function closeMenu(): void {
  const from = shown.peek()?.from;
  shown.value = undefined;
  if (from instanceof HTMLElement) from.focus();
}

interface MenuProps {
  readonly anchor: Anchor;
  readonly sections: MenuSections;
  readonly prompt?: string;
  /** Hands the keyboard back to the menu above. */
  back?(): void;
}

function Menu({ anchor, sections, prompt, back }: MenuProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const current = useSignal<MenuItem | undefined>(undefined);
  const submenu = useSignal<MenuProps | undefined>(undefined);
  const query = useSignal('');
  const matching = filterMenu(sections, query.value);
  const items = matching.flat();

  useLayoutEffect(() => {
    const menu = element.current!;
    const fits = anchor.right + menu.offsetWidth + MARGIN < innerWidth;
    menu.style.left = `${Math.max(MARGIN, fits ? anchor.right : anchor.left - menu.offsetWidth)}px`;
    menu.style.top = `${clamp(anchor.top, MARGIN, innerHeight - menu.offsetHeight - MARGIN)}px`;
    // It keeps its width while typing narrows the list.
    menu.style.minWidth = `${menu.offsetWidth}px`;
    menu.focus();
  }, [anchor]);
  const rowOf = (item: MenuItem): Element =>
    element.current!.querySelectorAll('.menu-item')[items.indexOf(item)];

  const closeSubmenu = (): void => {
    submenu.value = undefined;
    element.current!.focus();
  };
  const choose = (item: MenuItem | undefined): void => {
    if (!item || item.disabled) return;
    if (item.items) {
      const { left, right, top } = rowOf(item).getBoundingClientRect();
      submenu.value = { anchor: { left, right, top: top - MARGIN }, sections: item.items };
    } else {
      closeMenu();
      item.run?.();
    }
  };
  const point = (item: MenuItem): void => {
    current.value = item;
    closeSubmenu();
    if (item.items) choose(item);
  };
  const step = (by: number): void => {
    const enabled = items.filter(({ disabled }) => !disabled);
    const at = current.value ? enabled.indexOf(current.value) : Math.min(0, -by);
    current.value = enabled.at((at + by) % enabled.length);
    if (current.value) rowOf(current.value).scrollIntoView({ block: 'nearest' });
  };
  const search = (text: string): void => {
    query.value = text;
    submenu.value = undefined;
    const [best] = text
      ? filterMenu(sections, text)
          .flat()
          .filter(({ disabled }) => !disabled)
      : [];
    current.value = best;
  };
  const keys: Record<string, () => void> = {
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
    ArrowRight: () => current.value?.items && choose(current.value),
    ArrowLeft: () => back?.(),
    Enter: () => choose(current.value),
    ' ': () => (query.value ? search(`${query.value} `) : choose(current.value)),
    Backspace: () => search(query.value.slice(0, -1)),
    Escape: () => (query.value ? search('') : (back ?? closeMenu)()),
  };
  const keyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    event.preventDefault();
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (keys[event.key]) keys[event.key]();
    else if ([...event.key].length === 1 && !isShortcut) search(query.value + event.key);
  };
  const row = (item: MenuItem): VNode => (
    <div
      class={`menu-item ${item === current.value ? 'current' : ''}`}
      role="menuitem"
      aria-label={item.label}
      aria-disabled={item.disabled}
      title={item.tooltip}
      onPointerEnter={() => point(item)}
      onClick={() => choose(item)}
    >
      {item.picture ?? (
        <Icon name={item.checked ? 'check' : (item.icon ?? 'blank')} color={item.color} />
      )}
      <span class="grow">{item.label}</span>
      {item.picture && item.checked && <Icon name="check" />}
      {item.items ? <Icon name="chevron-right" /> : <span class="menu-keys">{item.keys}</span>}
    </div>
  );
  return (
    <>
      <div class="menu" role="menu" tabIndex={-1} ref={element} onKeyDown={keyDown}>
        {(prompt || query.value) && (
          <div class={`menu-search ${query.value ? '' : 'muted'}`}>
            <Icon name="search" />
            <span class="grow">{query.value || prompt}</span>
          </div>
        )}
        {items.length === 0 && query.value && <div class="menu-search muted">No matches</div>}
        {matching.map(
          (section) => section.length > 0 && <div role="group">{section.map(row)}</div>,
        )}
      </div>
      {submenu.value && <Menu key={current.value?.label} {...submenu.value} back={closeSubmenu} />}
    </>
  );
}

/** Shows the menu that is open. A page needs one, which `Shell` has. */
export function MenuLayer(): VNode | null {
  useLayoutEffect(() => {
    const dismiss = (): void => void (shown.value = undefined);
    window.addEventListener('blur', dismiss);
    return () => window.removeEventListener('blur', dismiss);
  }, []);
  if (!shown.value) return null;
  return (
    <div
      class="menu-layer"
      onPointerDown={(event) => {
        event.preventDefault();
        if (event.target === event.currentTarget) closeMenu();
      }}
      onContextMenu={keepOwnMenu}
    >
      <Menu {...shown.value} />
    </div>
  );
}

/** Stops VS Code from showing its Cut, Copy and Paste menu. */
export function keepOwnMenu(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
