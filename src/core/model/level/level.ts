import { Type } from '@sinclair/typebox';
import type { DoodadCell } from '../doodads/cell';
import { doodadGroupsSection, doodadsSection, type DoodadGroup } from '../doodads/sections';
import { GraphNode } from '../graphs/graphNode';
import { conflictsSection, type Conflict } from '../../records/conflicts';
import { defineFormat } from '../../records/format';
import { withDefaults, withoutDefaults } from '../../records/schema';
import type { Table } from '../../records/table';
import { scatterSections, type Erasure, type ScatterRule } from '../scatter/sections';
import type { Chunk } from '../terrain/chunk';
import { chunkSections, terrainSections, type Mask, type TextureLayer } from '../terrain/sections';
import { Entity } from '../components/entity';
import { editorLayersSection, type EditorLayer } from './editorLayers';
import { Environment } from './environment';
import { pinnedNotesSection, type PinnedNote } from './pinnedNotes';
import { Settings } from './settings';

export type Level = {
  /** `format`, `settings`, `environment`, `terrain`, and any top-level key that we do not know. */
  readonly root: Table<unknown>;
  readonly conflicts: Table<Conflict>;
  readonly pinnedNotes: Table<PinnedNote>;
  readonly editorLayers: Table<EditorLayer>;
  readonly entities: Table<Entity>;
  readonly graphNodes: Table<GraphNode>;
  readonly doodadGroups: Table<DoodadGroup>;
  readonly scatterRules: Table<ScatterRule>;
  readonly scatterErasures: Table<Erasure>;
  readonly layers: Table<TextureLayer>;
  readonly masks: Table<Mask>;
  readonly lastImported: Table<Entity>;
  readonly heights: Table<Chunk>;
  readonly water: Table<Chunk>;
  readonly terrainHoles: Table<Chunk>;
  readonly layerWeights: Table<Chunk>;
  readonly maskWeights: Table<Chunk>;
  readonly doodads: Table<DoodadCell>;
};

/** What people edit comes first, and bulk data last. */
export const levelFormat = defineFormat<Level>({
  name: 'level',
  sections: [
    {
      name: 'settings',
      kind: 'record',
      description: "The level's name and rules.",
      schema: Settings,
    },
    {
      name: 'environment',
      kind: 'record',
      description: 'Light, fog and sky.',
      schema: Environment,
      expand: 1,
    },
    conflictsSection,
    pinnedNotesSection,
    editorLayersSection,
    {
      name: 'entities',
      kind: 'table',
      description: 'The named things in the level.',
      schema: Entity,
      expand: 2,
    },
    {
      name: 'graphNodes',
      kind: 'table',
      description: 'The nodes of patrols, walls, roads and other graphs.',
      schema: GraphNode,
    },
    doodadGroupsSection,
    ...scatterSections,
    ...terrainSections,
    {
      name: 'lastImported',
      kind: 'table',
      description: 'Entities as Unreal last gave them. Importing again merges from these.',
      // Not `Entity`, whose references would be followed and checked.
      schema: Type.Unsafe<Entity>({ type: 'object', additionalProperties: true }),
    },
    ...chunkSections,
    doodadsSection,
  ],
});

export const emptyLevel = levelFormat.empty;

export const settingsOf = (level: Level): Required<Settings> =>
  withDefaults(Settings, level.root.get('settings') as Settings | undefined);

export const environmentOf = (level: Level): Required<Environment> =>
  withDefaults(Environment, level.root.get('environment') as Environment | undefined);

/** Replaces a single record, such as `settings`, leaving out what is default. */
export function withRootRecord(level: Level, name: string, record: object | undefined): Level {
  const kept = withoutDefaults(levelFormat.sections.get(name)!.schema, record ?? {});
  return { ...level, root: level.root.set(name, Object.keys(kept).length > 0 ? kept : undefined) };
}
