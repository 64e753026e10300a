import type { VNode } from 'preact';
import { layersInOrder } from '../../../src/core/terrain/layers';
import { masksByName } from '../../../src/core/terrain/masks';
import { Link } from '../../controls/Button';
import { Dropdown } from '../../controls/Choices';
import { shared, type WidgetProps } from '../../controls/Form';
import { host } from '../../shell/host';
import { catalog } from '../../shell/view';
import type { Feature } from '../feature';

/** No id or path can be this. The toolkit takes an empty value for a missing one. */
const NONE = '*';

function Choose({
  label,
  values,
  onEdit,
  among,
}: WidgetProps & { among: readonly { id: string; name: string }[] }): VNode {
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

export const widgets: Feature = (editor) => ({
  widgets: {
    'refersTo:layers': (props) => (
      <Choose {...props} among={layersInOrder(editor.level).toReversed()} />
    ),
    'refersTo:masks': (props) => <Choose {...props} among={masksByName(editor.level)} />,
    'refersTo:generator': GeneratorWidget,
  },
});
