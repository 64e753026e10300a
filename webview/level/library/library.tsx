import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Definition } from '../../../src/core/library/definition';
import { diffDocs } from '../../../src/core/records/change';
import { place } from '../../../src/core/tools/place';
import { Icon } from '../../controls/Button';
import { Empty, Section } from '../../controls/Section';
import { catalog } from '../../shell/view';
import type { Feature } from '../feature';

export const library: Feature = (editor) => {
  const armed = signal<Definition | undefined>(undefined);

  function Palette({ kind, title }: { kind: Definition['kind']; title: string }): VNode {
    const definitions = catalog.value.definitions.filter((definition) => definition.kind === kind);
    return (
      <Section title={title}>
        {definitions.length === 0 && <Empty>Add a folder with an editor.xml to {title}/.</Empty>}
        <div role="listbox" aria-label={title}>
          {definitions.map((definition) => (
            <div
              key={definition.name}
              class="list-row"
              role="option"
              aria-selected={armed.value?.folder === definition.folder}
              onClick={() => (armed.value = definition)}
            >
              <Icon name="package" />
              <span class="grow">{definition.name}</span>
            </div>
          ))}
        </div>
      </Section>
    );
  }

  return {
    modes: [
      {
        action: 'tool.place',
        hints: () => [
          [
            'Click',
            armed.value ? `place ${armed.value.name}` : 'something on the left to place it',
          ],
          ['Esc', 'stop'],
        ],
        Options: () => (
          <>
            <Palette kind="object" title="Objects" />
            <Palette kind="doodad" title="Doodads" />
          </>
        ),
        press({ ground }) {
          if (!ground || !armed.value) return undefined;
          const { level, thing } = place(editor.level, armed.value, ground);
          editor.commit(diffDocs(`Place ${armed.value.name}`, editor.level, level), [thing]);
          return undefined;
        },
      },
    ],
  };
};
