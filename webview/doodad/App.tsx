import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Vector3 } from 'three';
import { isEngineFile } from '../../src/core/model/catalog';
import { count, folderOf } from '../../src/core/base';
import { Icon, IconButton, Link } from '../controls/Button';
import { Dropdown } from '../controls/Choices';
import { WidgetContext } from '../controls/Form';
import { openMenu } from '../controls/Menu';
import { ActionButton } from '../shell/ActionButton';
import { host } from '../shell/host';
import { createLayout } from '../shell/layout';
import { Hints, Shell, type Hint } from '../shell/Shell';
import { catalog, handleActions, lock } from '../shell/view';
import type { XmlEditor } from './editor';
import { Inspector, Tree } from './Panels';
import type { Preview } from './preview';
import { additionsFor, deleteSelected, duplicateSelected } from './structure';
import { widgetsFor } from './widgets';
import './doodad.css';

const HINTS: readonly Hint[] = [
  ['Click', 'select a part'],
  ['Drag', 'orbit'],
  ['Middle drag', 'pan'],
  ['Wheel', 'zoom'],
  ['F', 'frame'],
];

interface AppProps {
  readonly editor: XmlEditor;
  readonly preview: Preview;
}

/** Switches between a definition's two files, and saves its thumbnail. */
function FolderButtons({ editor }: Pick<AppProps, 'editor'>): VNode | null {
  const definition = catalog.value.definitions.find(
    ({ folder }) => folder === folderOf(editor.file),
  );
  if (!definition) return null;
  const { kind, name } = definition;
  const run = (id: string) => () => host.tell('runCommand', `library.${id}`, { kind, name });
  const isEngine = isEngineFile(editor.file);
  return (
    <div class="toolbar-group">
      <IconButton
        icon="eye"
        label="editor.xml"
        name="open"
        tooltip="The stand-in that the editor shows"
        pressed={!isEngine}
        onClick={run('open')}
      />
      <IconButton
        icon="gear"
        label="engine.xml"
        name="openEngine"
        tooltip="The full object that the game gets"
        pressed={isEngine}
        onClick={run('openEngine')}
      />
      <IconButton
        icon="device-camera"
        name="saveThumbnail"
        tooltip="Render thumbnail.png anew"
        onClick={run('saveThumbnails')}
      />
    </div>
  );
}

function Measures({ preview }: Pick<AppProps, 'preview'>): VNode | null {
  const { box, triangles } = preview.measures.value ?? {};
  if (!box || !triangles) return null;
  const size = box
    .getSize(new Vector3())
    .toArray()
    .map((length) => Number(length.toPrecision(3)));
  return (
    <div class="measures" role="status">
      {size.join(' × ')} m · {count(triangles, 'triangle')}
    </div>
  );
}

function Animations({ preview: { clips, clip } }: Pick<AppProps, 'preview'>): VNode | null {
  if (clips.value.length === 0) return null;
  const options = clips.value.map((name) => ({ value: name, label: name }));
  return (
    <div class="toolbar-group">
      <Dropdown
        label="Animation"
        value={clips.value.find((name) => name === clip.value) ?? ''}
        options={[{ value: '', label: 'Rest pose' }, ...options]}
        onEdit={(name) => (clip.value = name)}
      />
    </div>
  );
}

function Problem({ editor }: Pick<AppProps, 'editor'>): VNode | null {
  const { problem } = editor.shown.value;
  if (!problem || lock.value?.line) return null;
  return (
    <div class="banner error xml-problem" role="alert">
      <Icon name="warning" />
      <span>
        {problem.message}{' '}
        {problem.line && (
          <Link onClick={() => host.tell('showText', problem.line)}>Go to line {problem.line}</Link>
        )}
      </span>
    </div>
  );
}

function declareActions({ editor, preview }: AppProps): void {
  handleActions({
    frame: () => preview.frame(),
    toggleFigure: () => (preview.showsFigure.value = !preview.showsFigure.value),
    'part.add': () =>
      openMenu(
        document.querySelector('[data-name="part.add"]') ?? preview.viewport.canvas,
        additionsFor(editor),
      ),
    'part.duplicate': () => duplicateSelected(editor),
    'part.delete': () => deleteSelected(editor),
  });
}

export function App({ editor, preview }: AppProps): VNode {
  const { layout, widgets, mount } = useMemo(() => {
    declareActions({ editor, preview });
    return {
      layout: createLayout(),
      widgets: widgetsFor(editor.file),
      mount: (element: HTMLElement | null) => element?.append(preview.viewport.canvas),
    };
  }, []);
  const toolbar = (
    <>
      <FolderButtons editor={editor} />
      <div class="toolbar-group">
        <ActionButton id="frame" />
        <ActionButton id="toggleFigure" pressed={preview.showsFigure.value} />
      </div>
      <Animations preview={preview} />
    </>
  );
  return (
    <WidgetContext.Provider value={widgets}>
      <Shell
        layout={layout}
        toolbar={toolbar}
        left={<Tree editor={editor} />}
        right={<Inspector editor={editor} />}
        hints={<Hints hints={HINTS} />}
      >
        <div ref={mount} />
        <Problem editor={editor} />
        <Measures preview={preview} />
      </Shell>
    </WidgetContext.Provider>
  );
}
