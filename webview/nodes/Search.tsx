import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clamp, newId } from '../../src/core/base';
import { typeAt, type PinRef } from '../../src/core/model/nodes';
import {
  addOffer,
  itemOf,
  offersFor,
  searchOffers,
  type Offer,
  type Point,
} from '../../src/core/edit/nodes';
import { keepOwnMenu } from '../controls/Menu';
import { Empty } from '../controls/Section';
import { lock } from '../shell/view';
import { keepKeyInField } from '../controls/keyboard';
import { categoryClass } from './canvas/elements';
import { useEditing } from './context';

interface Request {
  /** Where on the canvas the node goes. */
  readonly at: Point;
  /** The pin that it is to be wired to. */
  readonly from?: PinRef;
}

const request = signal<Request | undefined>(undefined);

export function openSearch(at: Point, from?: PinRef): void {
  if (!lock.value) request.value = { at, from };
}

/** About where a node's first pins are, so that the one that is wired lands near the pointer. */
const [NODE_WIDTH, FIRST_PIN] = [240, 40];
const MARGIN = 4;

function close(): void {
  request.value = undefined;
  document.querySelector<HTMLElement>('.react-flow')!.focus();
}

function SearchBox({ at, from }: Request): VNode {
  const { editor } = useEditing();
  const [query, index] = [useSignal(''), useSignal(0)];
  const box = useRef<HTMLDivElement>(null);
  const offers = useMemo(() => offersFor(editor.graph.value, from), []);
  const found = searchOffers(offers, query.value);
  const current: Offer | undefined = found[index.value];

  useLayoutEffect(() => {
    const [element, [x, y]] = [box.current!, editor.camera.value!.toScreen(at)];
    element.style.left = `${clamp(x, MARGIN, innerWidth - element.offsetWidth - MARGIN)}px`;
    element.style.top = `${clamp(y, MARGIN, innerHeight - element.offsetHeight - MARGIN)}px`;
    element.querySelector('input')!.focus();
  }, []);
  useLayoutEffect(() => {
    box.current!.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);

  const add = (offer: Offer): void => {
    const id = newId();
    const [x, y] = at.map((value) => Math.round(value / 8) * 8);
    const position: Point = [
      x - (from?.side === 'inputs' ? NODE_WIDTH : 0),
      y - (from ? FIRST_PIN : 0),
    ];
    close();
    editor.apply(`Add ${offer.title}`, (graph) => addOffer(graph, id, offer, position, from), [
      itemOf('nodes', id),
    ]);
  };
  const keys: Record<string, () => unknown> = {
    ArrowDown: () => (index.value = Math.min(index.value + 1, found.length - 1)),
    ArrowUp: () => (index.value = Math.max(index.value - 1, 0)),
    Enter: () => current && add(current),
    Escape: close,
    // The keys above work only in the field, so the focus stays there.
    Tab: () => undefined,
  };
  const keyDown = (event: KeyboardEvent): void => {
    keepKeyInField(event);
    if (!keys[event.key] || event.isComposing) return;
    event.preventDefault();
    keys[event.key]();
  };
  const grouped = query.value.trim() === '';
  const type = from && typeAt(editor.graph.value, from);
  return (
    <div class="search" ref={box} role="dialog" aria-label="Add a node">
      <input
        aria-label="Search nodes"
        placeholder={
          type && type !== 'pass'
            ? `Nodes that fit this ${type === 'exec' ? 'flow' : type} pin`
            : 'Search nodes'
        }
        onInput={({ currentTarget }) => ([query.value, index.value] = [currentTarget.value, 0])}
        onKeyDown={keyDown}
      />
      <div class="scroll" role="listbox" onPointerDown={(event) => event.preventDefault()}>
        {found.length === 0 && (
          <Empty>No node {from && 'that fits this pin '}has these words.</Empty>
        )}
        {found.map((offer, at) => [
          grouped && offer.category !== found[at - 1]?.category && <h3>{offer.category}</h3>,
          <div
            class={`list-row ${categoryClass(offer.category)}`}
            role="option"
            aria-label={offer.title}
            aria-selected={offer === current}
            onPointerMove={() => (index.value = at)}
            onClick={() => add(offer)}
          >
            <span class="swatch" />
            <span class="grow">{offer.title}</span>
            {!grouped && <span class="search-category">{offer.category}</span>}
          </div>,
        ])}
      </div>
      <p>{current?.description}</p>
    </div>
  );
}

/** The list of nodes to add, while it is open. */
export function Search(): VNode | null {
  if (!request.value) return null;
  return (
    <div
      class="search-layer"
      onPointerDown={(event) => event.target === event.currentTarget && close()}
      onContextMenu={keepOwnMenu}
    >
      <SearchBox {...request.value} />
    </div>
  );
}
