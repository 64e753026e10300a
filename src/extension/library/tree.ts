import * as vscode from 'vscode';
import { instancesByPrefab, type Placeable } from '../../core/edit/prefabs';
import { prefabPath, type Project } from '../../core/io/project';
import { findDefinition, KIND_NAMES, sizeOfPrefab, sourcesOf } from '../../core/model/catalog';
import { countInstances } from '../../core/edit/doodads';
import { count, isInside } from '../../core/base';
import { sameValue } from '../../core/records';
import { activeLevel } from '../editors/levelEditor';
import { LIBRARY_VIEW } from '../manifest/library';
import { pathOf } from '../projects';
import type { Feature, Services } from '../services';
import type { ProjectChange } from '../../node/projectWatcher';
import { levelIn } from './instanceCommands';
import { rendererFor, thumbnailOf } from './thumbnails';

interface Row {
  /** A section has none. */
  readonly name?: string;
  readonly root: string;
  readonly kind: Placeable['kind'];
  /** How often the level in front uses it. */
  readonly instances?: number;
}

const SECTIONS = { doodad: 'Doodads', object: 'Objects', prefab: 'Prefabs' };
/** A run of edits redraws the tree once. */
const REFRESH_MS = 250;
/** A row waits this long for its thumbnail to be rendered, and is then shown without. */
const THUMBNAIL_MS = 100;
/** VS Code asks for every row, in sight or not. With more assets, rows get only what the browser has rendered. */
const MOST_RENDERED = 200;

const warningIcon = new vscode.ThemeIcon(
  'warning',
  new vscode.ThemeColor('list.warningForeground'),
);

class LibraryTree implements vscode.TreeDataProvider<Row> {
  private readonly changes = new vscode.EventEmitter<Row | undefined>();
  readonly onDidChangeTreeData = this.changes.event;
  private timer?: NodeJS.Timeout;

  constructor(private readonly services: Services) {}

  refresh(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.changes.fire(undefined), REFRESH_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.changes.dispose();
  }

  /** With nothing to list, VS Code shows the welcome. */
  async getChildren(section?: Row): Promise<Row[]> {
    const project = await this.currentProject();
    if (!project) return [];
    if (section) return this.rowsOf(project, section.kind);
    const sections: Row[] = (['doodad', 'object'] as const).map((kind) => ({
      root: project.root,
      kind,
    }));
    if (this.rowsOf(project, 'prefab').length > 0)
      sections.push({ root: project.root, kind: 'prefab' });
    return sections.some(({ kind }) => this.rowsOf(project, kind).length > 0) ? sections : [];
  }

  async getTreeItem(row: Row): Promise<vscode.TreeItem> {
    const { root, kind, name, instances } = row;
    const id = JSON.stringify([root, kind, name]);
    if (name === undefined)
      return {
        id,
        label: SECTIONS[kind],
        contextValue: kind === 'prefab' ? 'prefabs' : 'section',
        collapsibleState: vscode.TreeItemCollapsibleState.Expanded,
      };
    const project = await this.services.projects.at(root);
    const uses = instances ? [`×${instances.toLocaleString('en-US')}`] : [];
    const click = (command: string): vscode.Command => ({
      command: `hillfort.library.${command}`,
      title: '',
      arguments: [row],
    });
    if (kind === 'prefab') {
      const size = sizeOfPrefab(project.catalog.prefabs, name);
      const problem = size
        ? size.problem
        : 'The level uses this prefab, but the project has no file for it.';
      return {
        id,
        label: name,
        description: [...uses, ...(size ? [] : ['missing'])].join(' · '),
        tooltip:
          problem ??
          `${prefabPath(project.catalog.config, name)}\nClick to ${instances === undefined ? 'open it' : 'place one'}.`,
        iconPath: problem ? warningIcon : await this.iconOf(row, project, name),
        contextValue: 'prefab',
        command: click(size ? 'placePrefab' : 'selectPrefabInstances'),
      };
    }
    const definition = findDefinition(project.catalog, kind, name);
    if (!definition) {
      return {
        id,
        label: name,
        description: [...uses, 'missing'].join(' · '),
        tooltip: `The level uses this ${KIND_NAMES[kind]}, but the project has no folder for it.`,
        iconPath: warningIcon,
        contextValue: 'missing',
        command: click('selectInstances'),
      };
    }
    const { folder, tags } = definition;
    const problem = project.catalog.problems.find(({ file }) => isInside(folder, file));
    const hints =
      instances === undefined
        ? 'Click to open it.'
        : `${count(instances, 'instance')} in this level. Click to place one.`;
    return {
      id,
      label: name,
      description: [...uses, tags.join(', ')].filter(Boolean).join(' · '),
      tooltip: `${folder}\n${problem?.message ?? hints}`,
      iconPath: problem ? warningIcon : await this.iconOf(row, project, name),
      contextValue: 'definition',
      command: click('place'),
    };
  }

  private async currentProject(): Promise<Project | undefined> {
    const { editors, projects } = this.services;
    const folder = vscode.workspace.workspaceFolders?.[0];
    const root = editors.active?.project.root ?? (folder && pathOf(folder.uri));
    return root === undefined ? undefined : projects.at(root);
  }

  /** The project's own, and then those that only the level knows. */
  private rowsOf({ root, catalog }: Project, kind: Row['kind']): Row[] {
    const level = levelIn(this.services, root)?.session.records.doc;
    const counts =
      level &&
      (kind === 'prefab'
        ? new Map([...instancesByPrefab(level)].map(([name, ids]) => [name, ids.length]))
        : countInstances(level, catalog, kind));
    const known = (
      kind === 'prefab'
        ? catalog.prefabs
        : catalog.definitions.filter((definition) => definition.kind === kind)
    ).map(({ name }) => name);
    const names = new Set([...known, ...[...(counts?.keys() ?? [])].sort()]);
    return [...names].map((name) => ({
      root,
      kind,
      name,
      instances: counts && (counts.get(name) ?? 0),
    }));
  }

  private async iconOf(
    row: Row,
    project: Project,
    name: string,
  ): Promise<vscode.Uri | vscode.ThemeIcon> {
    const { definitions, prefabs } = project.catalog;
    const renderer =
      definitions.length + prefabs.length <= MOST_RENDERED
        ? rendererFor(this.services, project)
        : undefined;
    const thumbnail = thumbnailOf(this.services, project, { kind: row.kind, name }, renderer).catch(
      () => undefined,
    );
    const late = new Promise<'late'>((resolve) => setTimeout(resolve, THUMBNAIL_MS, 'late'));
    const icon = await Promise.race([thumbnail, late]);
    if (icon === 'late') void thumbnail.then((uri) => uri && this.changes.fire(row));
    return icon instanceof vscode.Uri ? icon : new vscode.ThemeIcon('package');
  }
}

function affectsRows({ project: { catalog }, previous, files }: ProjectChange): boolean {
  // A prefab's picture shows the models of definitions that have a thumbnail of their own, too.
  const drawn = new Set(catalog.definitions.flatMap(sourcesOf));
  return !sameValue(catalog, previous.catalog) || files.some((file) => drawn.has(file));
}

export const libraryTree: Feature = (services) => {
  const { editors, projects } = services;
  const tree = new LibraryTree(services);
  let edits: vscode.Disposable | undefined;
  let followed: readonly unknown[] = [];
  const followLevel = (): void => {
    // A refresh takes its row from a menu that is open, so a mere change of focus must cause none.
    const current = [
      editors.active?.project.root,
      activeLevel(editors)?.session,
      editors.views.size,
    ];
    if (current.every((value, index) => value === followed[index])) return;
    followed = current;
    edits?.dispose();
    edits = activeLevel(editors)?.session.onDidChange(({ change }) => {
      if (change.edits.some(({ table }) => table === 'doodads' || table === 'entities'))
        tree.refresh();
    });
    tree.refresh();
  };
  return [
    tree,
    vscode.window.createTreeView(LIBRARY_VIEW, { treeDataProvider: tree }),
    editors.onDidChangeActive(followLevel),
    editors.onDidCreateView(({ panel }) => panel.onDidDispose(followLevel)),
    projects.onDidChange((change) => affectsRows(change) && tree.refresh()),
    vscode.workspace.onDidChangeWorkspaceFolders(() => tree.refresh()),
  ];
};
