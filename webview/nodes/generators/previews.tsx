import { computed, effect, signal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  generatorGraph,
  outputsOf,
  previewOf,
  recipeOf,
  standInLevel,
  type Picture,
  type Preview,
} from '../../../src/core/edit/generators';
import { levelFormat } from '../../../src/core/model/level';
import type { PreviewLevel } from '../../../src/core/protocol';
import { nodeTitle } from '../../../src/core/model/nodes';
import { baseName } from '../../../src/core/base';
import { RecordText, sameValue } from '../../../src/core/records';
import { Button, IconButton } from '../../controls/Button';
import { Field } from '../../controls/Form';
import { pressable } from '../../controls/keyboard';
import { NumberField } from '../../controls/NumberField';
import { Empty } from '../../controls/Section';
import { ActionButton, actionTooltip } from '../../shell/ActionButton';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import { act, remembered, visible, catalog } from '../../shell/view';
import type { NodeEditor } from '../editor';
import { problemBadge } from '../problems';
import type { Contribution, Feature } from '../feature';
import { CurveEditor } from './CurveEditor';

const RUN = 'nodes.runGenerator';

function PictureView({ picture }: { picture: Picture | undefined }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width = 1, depth = 1, pixels, caption } = picture ?? {};
  useLayoutEffect(() => {
    const image = pixels ? new ImageData(pixels, width, depth) : new ImageData(1, 1);
    canvas.current!.getContext('2d')!.putImageData(image, 0, 0);
  }, [picture]);
  return (
    <figure class="picture">
      <canvas ref={canvas} width={width} height={depth} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** The level in front, if it has terrain. */
const source = signal<PreviewLevel | undefined>(undefined);

async function refreshSource(): Promise<void> {
  const next = (await host.call('previewLevel')) ?? undefined;
  if (!sameValue(next, source.peek())) source.value = next;
}

function contribute(editor: NodeEditor): Contribution {
  const seed = remembered('seed', 1);
  // The level can only have changed while the user was elsewhere.
  visible.subscribe((isVisible) => isVisible && refreshSource());
  window.addEventListener('focus', refreshSource);
  const level = computed(() =>
    source.value ? new RecordText(levelFormat, source.value.text).doc : standInLevel(),
  );
  const recipe = computed(() => recipeOf(editor.store.shown.value, catalog.value));
  const preview = signal<Preview | undefined>(undefined);
  // At most once a frame, however fast a number is dragged.
  effect(() => {
    const [, small, chosen] = [recipe.value, level.value, seed.value, editor.library];
    const frame = requestAnimationFrame(
      () => (preview.value = previewOf(editor.store.shown.value, small, chosen, catalog.peek())),
    );
    return () => cancelAnimationFrame(frame);
  });

  function Panel(): VNode {
    const outputs = outputsOf(generatorGraph(editor.doc, catalog.peek()));
    return (
      <>
        <div class="form padded">
          <PictureView picture={preview.value?.result} />
          <span class="muted">
            {source.value
              ? `On ${baseName(source.value.file)}`
              : 'On stand-in hills, 256 m across. Open a level to preview on that.'}
          </span>
          <Field label="Seed" tooltip="The same seed gives the same result.">
            <NumberField
              label="Seed"
              integer
              value={seed.value}
              onEdit={(value) => (seed.value = value)}
            />
            <IconButton
              icon="refresh"
              tooltip="Try another seed"
              name="reseed"
              onClick={() => (seed.value = Math.floor(Math.random() * 10_000))}
            />
          </Field>
          <Button
            primary
            tooltip={actionTooltip(RUN)}
            name="run"
            disabled={outputs.length === 0}
            onClick={() => act(RUN)}
          >
            Run on Level…
          </Button>
        </div>
        <h3
          class="list-title"
          title="From the top of the canvas down. Each sees what those before it wrote."
        >
          Outputs, in the order they run
        </h3>
        {outputs.length === 0 && (
          <Empty>Nothing is written yet. Add a node such as Write Height.</Empty>
        )}
        {outputs.map((id, index) => (
          <div
            key={id}
            class="list-row"
            title="Show this node"
            {...pressable(() => editor.centreOn(id))}
          >
            <span class="muted">{index + 1}</span>
            <span class="grow">{nodeTitle(editor.graph.value, id)}</span>
          </div>
        ))}
      </>
    );
  }

  return {
    panels: [{ title: 'Preview', View: Panel }],
    widgets: { curve: CurveEditor },
    actions: { [RUN]: () => host.call('runGenerator', seed.value).then(refreshSource) },
    Toolbar: () => (
      <div class="toolbar-group">
        <ActionButton id={RUN} label="Run" />
      </div>
    ),
    NodeFooter: ({ id }) => (
      <PictureView picture={useComputed(() => preview.value?.thumbnails.get(id)).value} />
    ),
    markNode(id) {
      const message = preview.value?.problems.get(id);
      const isKnown = editor.library.has(editor.doc.nodes.get(id)?.type ?? '');
      return message && isKnown
        ? { badges: [problemBadge({ severity: 'warning', message })] }
        : undefined;
    },
  };
}

/** Live thumbnails of a generator's nodes, a map of its result, and the way to run it on a level. */
export const previews: Feature = (editor) =>
  editor.kind === 'generator'
    ? contribute(editor)
    : {
        actions: {
          [RUN]: () => log('warning', 'This is a script. It runs when its level is played.'),
        },
      };
