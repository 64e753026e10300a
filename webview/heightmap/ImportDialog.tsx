import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_EDITOR_BYTES, messageOf, round4 } from '../../src/core/base';
import {
  guessHeightmap,
  HeightmapParams,
  importedBytes,
  labelOf,
  planImport,
  type Guess,
  type Heightmap,
  type HeightmapHints,
  type HeightmapOptions,
} from '../../src/core/io/heightmaps';
import type { Source } from '../../src/core/io/importing';
import { Button, Spinner } from '../controls/Button';
import { Form, updated } from '../controls/Form';
import { listenForAnswer } from '../controls/keyboard';
import { Empty, Section } from '../controls/Section';
import { host } from '../shell/host';
import { Readings } from './Readings';
import { Relief } from './Relief';
import { Summary } from './Summary';

const PREVIEW_SIDE = 768;

/** What depends on a hint is guessed afresh when that hint is edited. */
const DEPENDENTS: Readonly<Record<string, readonly (keyof HeightmapHints)[]>> = {
  width: ['depth'],
  depth: ['width'],
  bits: ['width', 'depth', 'sampleType', 'heightUnit'],
  sampleType: ['width', 'depth', 'bits', 'heightUnit'],
  packing: ['heightUnit'],
};

const corrected = (hints: HeightmapHints, key: string, value: unknown): HeightmapHints => ({
  ...hints,
  ...Object.fromEntries((DEPENDENTS[key] ?? []).map((dependent) => [dependent, undefined])),
  [key]: value,
});

/** The form's values: what was chosen, and for the rest what the file gives. */
function shownOptions(heightmap: Heightmap, chosen: HeightmapOptions): Required<HeightmapOptions> {
  const { terrain, heights } = planImport(heightmap, chosen);
  return {
    heightRange: terrain.imageRange ?? [round4(heights[0]), round4(heights[1])],
    spacing: chosen.spacing ?? round4(heightmap.cell?.[1] ?? 1),
    samples: Math.max(terrain.width, terrain.depth),
  };
}

export function ImportDialog({ source }: { source: Source }): VNode {
  const hints = useSignal<HeightmapHints>({});
  const chosen = useSignal<HeightmapOptions>({});
  const read = useSignal<{ guess?: Guess; picked?: Heightmap; problem?: string }>({});
  /** The last sound reading's hints, whose fields stay while a wrong one is being corrected. */
  const lastHints = useSignal<HeightmapHints>({});
  const busy = useSignal(false);
  const failure = useSignal('');
  const show = (next: typeof read.value): void => {
    read.value = next;
    lastHints.value = (next.picked ?? next.guess?.likeliest)?.hints ?? lastHints.peek();
  };
  useSignalEffect(() => {
    const asked = hints.value;
    void guessHeightmap(source, asked)
      .then(
        (guess) => ({ guess }),
        (error) => ({ problem: `${source.name}: ${messageOf(error)}` }),
      )
      .then((next) => asked === hints.peek() && show(next));
  });

  const { guess, picked } = read.value;
  const heightmap = picked ?? guess?.likeliest;
  const hasChoice = !!guess && guess.others.length > 0;
  const mustChoose = hasChoice && !!guess.doubt && !picked;
  const reading = heightmap
    ? { ...hints.value, ...heightmap.hints }
    : { ...lastHints.value, ...hints.value };
  const options = chosen.value;
  const [black, white] = options.heightRange ?? [0, 1];
  const bytes = heightmap ? importedBytes(heightmap, options) : 0;
  const problem = black < white ? failure.value : 'The first height must be below the second.';
  const canImport =
    !!heightmap && !mustChoose && !busy.value && bytes <= MAX_EDITOR_BYTES && black < white;

  async function submit(): Promise<void> {
    [busy.value, failure.value] = [true, ''];
    await host
      .call('importHeightmap', { ...reading, ...options })
      .catch((error) => (failure.value = messageOf(error)));
    busy.value = false;
  }

  const cancel = (): void => host.tell('cancelImport');
  useLayoutEffect(() => listenForAnswer(() => canImport && submit(), cancel));

  const shown = heightmap && shownOptions(heightmap, options);
  const fileFields = Object.keys(lastHints.value);
  return (
    <div class="import">
      <div class="import-picture">
        {heightmap ? (
          <Relief {...{ heightmap, options }} side={PREVIEW_SIDE} />
        ) : read.value.problem ? (
          <Empty>
            <span class="fault" role="alert">
              {read.value.problem}
            </span>
          </Empty>
        ) : (
          <Spinner />
        )}
        {hasChoice && (
          <Readings
            guess={guess}
            current={mustChoose ? undefined : heightmap}
            choose={(one) => show({ guess, picked: one })}
          />
        )}
      </div>
      <div class="import-form">
        <h1>Import {source.name}</h1>
        <Section title="The file">
          {mustChoose ? (
            <p class="fault" role="alert">
              {guess.doubt} Choose the picture that looks right.
            </p>
          ) : (
            heightmap && (
              <p class="muted">
                Read as {labelOf(heightmap)}. {heightmap.notes?.join(' ')}{' '}
                {(reading.bits || hasChoice) &&
                  'If the picture is noisy or striped, correct the guess.'}
              </p>
            )
          )}
          <Form
            schema={HeightmapParams}
            only={fileFields}
            values={[reading]}
            onEdit={(key, update, phase) => {
              if (phase !== 'commit') return;
              const given = { ...hints.value, ...picked?.hints, bits: reading.bits };
              hints.value = corrected(given, key, update(reading[key as 'width']));
            }}
          />
        </Section>
        {heightmap && shown && (
          <Section title="The terrain">
            <Form
              schema={HeightmapParams}
              only={['heightRange', 'spacing', 'samples']}
              values={[shown]}
              onEdit={(key, update) =>
                (chosen.value = updated(chosen.value, key, () => update(shown[key as 'spacing'])))
              }
            />
            <Summary
              {...{ heightmap, options, bytes }}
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
