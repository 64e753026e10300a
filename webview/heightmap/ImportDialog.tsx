import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  lerp,
  MAX_EDITOR_BYTES,
  megabytes,
  messageOf,
  WARN_EDITOR_BYTES,
} from '../../src/core/base';
import {
  guessHeightImage,
  HeightmapParams,
  importedBytes,
  importedSize,
  isPng,
  usualHeightRange,
  type HeightImage,
  type HeightmapHints,
  type HeightmapOptions,
} from '../../src/core/io/heightmaps';
import type { Source } from '../../src/core/io/importing';
import { extentOf, sideThatFits } from '../../src/core/model/heightfield';
import { Button, Link, Spinner } from '../controls/Button';
import { Form, updated } from '../controls/Form';
import { listenForAnswer } from '../controls/keyboard';
import { Empty, Section } from '../controls/Section';
import { host } from '../shell/host';
import { Relief } from './Relief';

type Options = Required<HeightmapOptions>;

const metres = (value: number): string =>
  value.toLocaleString('en-US', { maximumFractionDigits: 1 });

const usualOptions = (image: HeightImage, spacing = 1): Options => ({
  heightRange: usualHeightRange(image, spacing),
  spacing,
  samples: Math.max(image.width, image.depth),
});

/** Width and depth decide each other, and both depend on the bits, so an edit frees the others. */
function corrected(hints: HeightmapHints, key: string, value: unknown): HeightmapHints {
  const free = ['width', 'depth', 'bits'].includes(key) && { width: undefined, depth: undefined };
  return { ...hints, ...free, [key]: value };
}

function Summary({
  image,
  options: { heightRange, spacing, samples },
  bytes,
  setSamples,
}: {
  image: HeightImage;
  options: Options;
  bytes: number;
  setSamples(samples: number): void;
}): VNode {
  const size = importedSize(image, samples);
  const [across, along] = [image.width, image.depth].map((side) => metres((side - 1) * spacing));
  const [low, high] = extentOf(image.values).map((value) =>
    metres(lerp(...heightRange, value / image.white)),
  );
  const smaller =
    bytes > WARN_EDITOR_BYTES &&
    sideThatFits(samples, (side) => importedBytes(image, side) <= WARN_EDITOR_BYTES);
  return (
    <>
      <p>
        {size.width}×{size.depth} samples over {across} × {along} m, from {low} to {high} m high.
        The level will take about {megabytes(Math.max(bytes, 1e5))}.
      </p>
      {smaller && (
        <p class="fault" role="alert">
          {bytes > MAX_EDITOR_BYTES ? 'That is more than' : 'That leaves little of'} the{' '}
          {megabytes(MAX_EDITOR_BYTES)} that VS Code can edit.{' '}
          <Link onClick={() => setSamples(smaller)}>
            Use {smaller} samples, about {megabytes(importedBytes(image, smaller))}
          </Link>
        </p>
      )}
    </>
  );
}

export function ImportDialog({ source: { name, bytes: file } }: { source: Source }): VNode {
  const hints = useSignal<HeightmapHints>({});
  const chosen = useSignal<HeightmapOptions>({});
  const busy = useSignal(false);
  const failure = useSignal('');
  const { image, reason } = useComputed(() => {
    try {
      return { image: guessHeightImage(name, file, hints.value) };
    } catch (error) {
      return { reason: `${name}: ${messageOf(error)}` };
    }
  }).value;
  const reading = { ...hints.value, ...image?.reading };
  const options = image && { ...usualOptions(image, chosen.value.spacing), ...chosen.value };
  const bytes = image ? importedBytes(image, options!.samples) : 0;
  const [black, white] = options?.heightRange ?? [0, 1];
  const problem = black < white ? failure.value : 'The first height must be below the second.';
  const canImport = !!image && !busy.value && bytes <= MAX_EDITOR_BYTES && black < white;

  async function submit(): Promise<void> {
    [busy.value, failure.value] = [true, ''];
    await host
      .call('importHeightmap', { ...reading, ...options })
      .catch((error) => (failure.value = messageOf(error)));
    busy.value = false;
  }

  const cancel = (): void => host.tell('cancelImport');
  useLayoutEffect(() => listenForAnswer(() => canImport && submit(), cancel));

  const rawFields = ['width', 'depth', 'bits', ...(reading.bits === 8 ? [] : ['byteOrder'])];
  return (
    <div class="import">
      <div class="import-picture">
        {image ? (
          <Relief image={image} steepness={(white - black) / image.white / options!.spacing} />
        ) : (
          <Empty>
            <span class="fault" role="alert">
              {reason}
            </span>
          </Empty>
        )}
      </div>
      <div class="import-form">
        <h1>Import {name}</h1>
        <Section title="The file">
          <p class="muted">
            {image && `Read as ${image.width}×${image.depth} ${image.description}. `}
            If the picture is noisy or striped, correct the guess.
          </p>
          <Form
            schema={HeightmapParams}
            only={isPng(file) ? ['packing'] : rawFields}
            values={[reading]}
            onEdit={(key, update, phase) => {
              if (phase === 'commit')
                hints.value = corrected(hints.value, key, update(reading[key as 'width']));
            }}
          />
        </Section>
        {image && options && (
          <Section title="The terrain">
            <Form
              schema={HeightmapParams}
              only={['heightRange', 'spacing', 'samples']}
              values={[options]}
              onEdit={(key, update) =>
                (chosen.value = updated(chosen.value, key, () => update(options[key as 'spacing'])))
              }
            />
            <Summary
              {...{ image, options, bytes }}
              setSamples={(samples) => (chosen.value = { ...chosen.value, samples })}
            />
          </Section>
        )}
        {problem && (
          <p class="fault padded" role="alert">
            {problem}
          </p>
        )}
        <div class="row padded">
          <Button
            primary
            name="import"
            tooltip="Name the new level, and open it (Enter)"
            disabled={!canImport}
            onClick={submit}
          >
            Import
          </Button>
          <Button name="cancel" tooltip="Import nothing (Esc)" onClick={cancel}>
            Cancel
          </Button>
          {busy.value && <Spinner />}
        </div>
      </div>
    </div>
  );
}
