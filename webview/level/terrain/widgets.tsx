import type { VNode } from 'preact';
import type { Level } from '../../../src/core/model/level';
import { layersInOrder } from '../../../src/core/scene/terrain';
import {
  findPaintable,
  masksByName,
  unusedLook,
  USUAL_LAYERS,
  type PaintableTable,
} from '../../../src/core/edit/terrain';
import { Link } from '../../controls/Button';
import { Dropdown } from '../../controls/Choices';
import { shared, type WidgetProps } from '../../controls/Form';
import { host } from '../../shell/host';
import { catalog } from '../../shell/view';
import type { Feature } from '../feature';

/** No id or path can be this. The toolkit takes an empty value for a missing one. */
const NONE = '*';

interface Choice {
  readonly id: string;
  readonly name: string;
}

function Choose({
  label,
  values,
  onEdit,
  among,
}: WidgetProps & { among: readonly Choice[] }): VNode {
  return (
    <Dropdown
      label={label}
      value={shared(values.map((value) => value ?? NONE))}
      options={[
        { value: NONE, label: 'None' },
        ...among.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onEdit={(id) => onEdit(() => (id === NONE ? undefined : id), 'commit')}
    />
  );
}

function GeneratorWidget(props: WidgetProps): VNode {
  const { generators } = catalog.value;
  if (generators.length === 0 && !props.values[0])
    return <Link onClick={() => host.tell('runCommand', 'newGenerator')}>Create a generator</Link>;
  return <Choose {...props} among={generators.map((name) => ({ id: name, name }))} />;
}

const existing = (level: Level, table: PaintableTable): readonly Choice[] =>
  table === 'layers' ? layersInOrder(level).toReversed() : masksByName(level);

/** Those that a filter would add, were they chosen. */
function addable(level: Level, table: PaintableTable, chosen: unknown): Choice[] {
  const names = table === 'layers' ? USUAL_LAYERS : [unusedLook(level, table)];
  const ids = names.map(({ name }) => name.toLowerCase().replace(' ', '-'));
  return [...new Set(typeof chosen === 'string' ? [chosen, ...ids] : ids)]
    .filter((id) => findPaintable(level, table, id) === undefined)
    .map((id) => ({ id, name: `New: ${id}` }));
}

export const widgets: Feature = (editor) => ({
  widgets: {
    'refersTo:layers': (props) => <Choose {...props} among={existing(editor.level, 'layers')} />,
    'refersTo:masks': (props) => <Choose {...props} among={existing(editor.level, 'masks')} />,
    'refersTo:generator': GeneratorWidget,
    output(props) {
      const [{ level }, table] = [editor, props.schema.refersTo];
      const among = [...existing(level, table), ...addable(level, table, props.values[0])];
      return <Choose {...props} among={among} />;
    },
  },
});
