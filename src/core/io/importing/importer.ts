import type { TObject } from '@sinclair/typebox';
import type { Level } from '../../model/level/level';
import type { Project } from '../project/project';
import type { Declarations } from './declarations';

export interface Source {
  /** The file's name, without its folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A mesh of another engine that no model in the project stands for. */
export interface MissingMesh {
  readonly asset: string;
  /** The last part of `asset`. */
  readonly name: string;
  readonly uses: number;
}

export interface Imported {
  readonly level: Level;
  /** What was done and what was not understood, a line each. */
  readonly report: readonly string[];
  /** The component types that the project does not know, as they could be declared in it. */
  readonly undeclared?: Declarations;
  /** The most used first. */
  readonly missingMeshes?: readonly MissingMesh[];
  /** What it replaces that may have been edited by hand, for a person to see before it is applied. */
  readonly overwritten?: readonly string[];
}

/** Reads an outside file into a level. Dialogs and the command line are made from its description. */
export interface Importer<Params extends TObject = TObject> {
  readonly id: string;
  /** What it reads, to follow "Expected". */
  readonly expects: string;
  /** For a plug-in's: how the names of its files end. */
  readonly extensions?: readonly string[];
  readonly params: Params;
  accepts(source: Source): boolean;
  /** `into` is the level that is already in the target file, if there is one. */
  run(
    source: Source,
    params: Params['static'],
    target: { project: Pick<Project, 'files' | 'catalog'>; into?: Level },
  ): Imported | Promise<Imported>;
}
