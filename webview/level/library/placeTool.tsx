import { computed, effect, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Placeable } from '../../../src/core/edit/prefabs';
import type { DefinitionKind, DefinitionRef } from '../../../src/core/model/catalog';
import { searchLibrary } from '../../../src/core/io/library';
import { round4 } from '../../../src/core/base';
import type { Bounds } from '../../../src/core/edit/selection';
import type { Gesture } from '../../../src/core/edit/tools';
import { IconButton } from '../../controls/Button';
import { NumberField } from '../../controls/NumberField';
import { Field } from '../../controls/Form';
import { Section } from '../../controls/Section';
import type { Model } from '../../../src/three/models/model';
import { loadPlaceable } from '../../../src/three/models/prefabModel';
import { serveThumbnails } from '../../scene/models/serveThumbnails';
import { host } from '../../shell/host';
import type { Hint } from '../../shell/Shell';
import { catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { KitForm } from '../editing/KitForm';
import { layPieces, spotFor, type Held, type Spot } from './placing';
import { boundsOfBox } from '../editing/pieceSnaps';
import { kitOf } from '../editing/kitState';
import type { Pointer } from '../pointer';
import { PrefabPalette } from './PrefabPalette';
import { Tile } from './Tile';
import { Ghost } from './ghost';
import {
  definitionMenu,
  editDefinition,
  NothingListed,
  SearchRow,
  tooltipOf,
} from './LibraryParts';
import { arm, armedOf, paintWith, PLACE_MODE } from './toolState';

const DEGREES_PER_NOTCH = 15;
/** A wheel's notch is at least this many pixels. A touchpad sends fewer, which add up. */
const NOTCH = 40;
/** Until a model has loaded. */
const UNKNOWN_SIZE: Bounds = { min: [-0.5, 0, -0.5], max: [0.5, 1, 0.5] };

function Palette({
  editor,
  kind,
  query,
}: {
  editor: LevelEditor;
  kind: DefinitionKind;
  query: string;
}): VNode {
  const definitions = searchLibrary(catalog.value, kind, query);
  const title = kind === 'object' ? 'Objects' : 'Doodads';
  return (
    <Section title={title}>
      {definitions.length === 0 && <NothingListed kind={kind} query={query} />}
      <div class="tiles" role="listbox" aria-label={title}>
        {definitions.map((definition) => (
          <Tile
            key={definition.name}
            {...{ editor, kind }}
            name={definition.name}
            tooltip={tooltipOf(definition)}
            menu={() => definitionMenu(definition)}
            onOpen={() => editDefinition(definition)}
          />
        ))}
      </div>
    </Section>
  );
}

const hintsFor = (armed: Placeable | undefined): Hint[] =>
  armed
    ? [
        ['Click', `place ${armed.name}`],
        ['Drag', 'lay a run or floor'],
        ['Wheel', 'turn'],
        ['Ctrl+Wheel', 'zoom'],
        ['Esc', 'stop'],
      ]
    : [['Click', 'something in the palette to place it']];

/** Placing doodads, Objects and prefabs singly, in runs or as floors. */
export const placeTool: Feature = (editor) => {
  const { models } = editor.scene;
  const armed = armedOf(editor);
  const [query, yaw, spot] = [signal(''), signal(0), signal<Spot | undefined>(undefined)];
  const ghost = new Ghost(editor.viewport);
  let scrolled = 0;
  const model = signal<Model | undefined>(undefined);
  effect(() => {
    void models.version.value;
    const ref = armed.value;
    model.value = undefined;
    if (ref)
      void loadPlaceable(models, catalog.value, ref).then(
        (loaded) => armed.peek() === ref && (model.value = loaded),
      );
  });
  effect(() => ghost.show(spot.value && model.value, spot.value?.position, spot.value?.yaw));
  host.handle({ armDefinition: (ref) => arm(editor, ref) });
  serveThumbnails(editor.viewport, models);

  function held(): Held | undefined {
    const ref = armed.value;
    const box = model.value?.box;
    return ref && { ref, box: box ? boundsOfBox(box) : UNKNOWN_SIZE, yaw: yaw.value };
  }

  function hover(pointer: Pointer | undefined): void {
    const piece = pointer && !editor.store.draft.value ? held() : undefined;
    spot.value = piece && spotFor(editor, pointer!, piece);
    kitOf(editor).joint.value = spot.value?.joint;
  }

  function press(pointer: Pointer): Gesture<Pointer> | undefined {
    const piece = held();
    return piece && layPieces(editor, pointer, piece);
  }

  function wheel({ deltaX, deltaY, deltaMode, ctrlKey, metaKey }: WheelEvent): boolean {
    if (!armed.value || !spot.value || ctrlKey || metaKey) return false;
    scrolled += (deltaY || deltaX) * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(scrolled) < NOTCH) return true;
    const { enabled, angle } = editor.snapping.value;
    yaw.value = round4(
      (yaw.value - Math.sign(scrolled) * (enabled ? angle : DEGREES_PER_NOTCH) + 360) % 360,
    );
    scrolled = 0;
    hover(editor.pointer);
    return true;
  }

  const paintable = computed((): DefinitionRef | undefined => {
    const ref = armed.value;
    return ref && ref.kind !== 'prefab' ? { kind: ref.kind, name: ref.name } : undefined;
  });
  const Options = (): VNode => (
    <>
      <SearchRow query={query} />
      <div class="scroll">
        <PrefabPalette editor={editor} query={query.value} />
        <Palette editor={editor} kind="object" query={query.value} />
        <Palette editor={editor} kind="doodad" query={query.value} />
      </div>
      <div class="padded footer">
        <Field
          label="Turn"
          unit="°"
          tooltip="How the next one is turned. The wheel changes it too."
          extra={
            <IconButton
              icon="sparkle"
              name="paintArmed"
              tooltip={
                paintable.value
                  ? `Paint many of ${paintable.value.name} with the brush`
                  : 'Choose an Object or doodad, to paint many of it'
              }
              disabled={!paintable.value}
              onClick={() => paintWith(editor, paintable.value!)}
            />
          }
        >
          <NumberField
            label="Turn"
            value={yaw.value}
            step={1}
            onEdit={(value) => (yaw.value = value)}
          />
        </Field>
        <KitForm editor={editor} only={['neighbours', 'walls']} />
      </div>
    </>
  );

  return {
    modes: [
      {
        action: PLACE_MODE,
        needsRoom: true,
        hints: () => hintsFor(armed.value),
        moreHints: [
          ['Shift+Drag', 'swap run and floor'],
          ['Hold V', 'snap to a vertex'],
          ['Ctrl', 'ignore neighbours, reverse the grid'],
        ],
        Options,
        hover,
        press,
        wheel,
      },
    ],
  };
};
