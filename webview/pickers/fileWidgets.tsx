import type { VNode } from 'preact';
import type { Placeable } from '../../src/core/edit/prefabs';
import { findDefinition, findPrefab, type DefinitionKind } from '../../src/core/model/catalog';
import { SOUND_EXTENSIONS } from '../../src/core/model/components';
import { findAssets } from '../../src/core/model/references';
import { Icon, IconButton } from '../controls/Button';
import { Dropdown, type Option } from '../controls/Choices';
import type { WidgetProps, Widgets } from '../controls/Form';
import { imageUrlOf, LazyImage } from '../controls/LazyImage';
import { shared } from '../controls/values';
import { host, projectFiles } from '../shell/host';
import { catalog } from '../shell/view';
import { AssetThumbnail } from './AssetThumbnail';
import { LevelField } from './LevelField';
import { Picker } from './Picker';

const IMAGE_FILE = /\.(png|jpe?g|webp|gif|bmp|avif)$/i;

const orNothing = (bytes: Promise<Uint8Array | undefined>): Promise<string | undefined> =>
  bytes.then(imageUrlOf).catch(() => undefined);

const pictureOf =
  (kind: Placeable['kind']) =>
  ({ name }: { name: string }): VNode => <AssetThumbnail kind={kind} name={name} />;
const PrefabPicture = pictureOf('prefab');

const FilePicture = ({ name }: { name: string }): VNode =>
  IMAGE_FILE.test(name) ? (
    <LazyImage load={() => orNothing(projectFiles.read(name))} sources={[]} />
  ) : (
    <Icon name="file" />
  );

function definitionField(kind: DefinitionKind, noun: string): Widgets[string] {
  const Picture = pictureOf(kind);
  return (props) => (
    <Picker
      {...{ ...props, noun, Picture }}
      names={() =>
        catalog.value.definitions.flatMap((each) => (each.kind === kind ? each.name : []))
      }
      isMissing={(name) => !findDefinition(catalog.value, kind, name)}
      open={(name) => host.tell('runCommand', 'library.open', { kind, name })}
    />
  );
}

const PrefabField = (props: WidgetProps): VNode => (
  <Picker
    {...props}
    noun="a prefab"
    Picture={PrefabPicture}
    names={() => catalog.value.prefabs.map(({ name }) => name)}
    isMissing={(name) => !findPrefab(catalog.value.prefabs, name)}
    open={(name) => host.tell('runCommand', 'library.openPrefab', { kind: 'prefab', name })}
  />
);

function AssetField(props: WidgetProps): VNode {
  const { widget, extensions = widget === 'sound' ? SOUND_EXTENSIONS : [] } = props.schema;
  const names = (): Promise<string[]> => findAssets(projectFiles, extensions);
  return <Picker {...props} noun="a file" Picture={FilePicture} names={names} />;
}

export const scriptOptions = (): Option[] =>
  Object.keys(catalog.value.scriptVariables).map((name) => ({ value: name, label: name }));

export const OpenScript = ({ name }: { name: string }): VNode => (
  <IconButton
    icon="go-to-file"
    name="openScript"
    tooltip={`Open ${name}`}
    onClick={() => host.tell('runCommand', 'openScript', name)}
  />
);

function ScriptField({ label, values, onEdit }: WidgetProps): VNode {
  const name = shared<string>(values.map((value) => value ?? ''));
  return (
    <>
      <Dropdown
        label={label}
        value={name}
        options={[{ value: '', label: 'None' }, ...scriptOptions()]}
        onEdit={(chosen) => onEdit(() => chosen || undefined, 'commit')}
      />
      {name && <OpenScript name={name} />}
    </>
  );
}

/** The controls for what names one of the project's files, in any view. */
export const fileWidgets: Widgets = {
  'refersTo:asset': AssetField,
  'refersTo:doodad': definitionField('doodad', 'a doodad'),
  'refersTo:object': definitionField('object', 'an Object'),
  'refersTo:prefab': PrefabField,
  'refersTo:script': ScriptField,
  'refersTo:level': LevelField,
};
