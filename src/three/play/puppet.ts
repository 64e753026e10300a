import { Group, Matrix4, Mesh, type BufferGeometry } from 'three';
import { matrixOf, type Transform } from '../../core/base';
import type { Costume } from '../../core/scene/characters';
import type { Look } from '../../core/scene/entities';
import type { AnimatedModel } from '../models/animatedModel';
import { FigureModel } from '../models/figureModel';
import { GaitMixer, type Stance } from '../models/gaitMixer';
import type { ModelPart } from '../models/model';
import type { Models } from '../models/models';
import { matrixOfPlaced } from '../models/shapeParts';

/** One of the things that are drawn for an actor. */
export interface Garment {
  readonly costume: Costume;
  /** What is drawn if no part of the costume moves. */
  readonly look?: Look;
  /** Relative to the actor. */
  readonly transform: Transform;
}

const meshOf = ({ geometry, material }: ModelPart): Mesh =>
  Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });

/** An actor's own copy of its models, which can be posed. */
export class Puppet {
  readonly object = new Group();
  private readonly models: AnimatedModel[] = [];
  private readonly geometries: BufferGeometry[] = [];
  private mixers: GaitMixer[] = [];

  /** `phase` keeps a crowd from moving in step. */
  static async of(garments: readonly Garment[], library: Models, phase: number): Promise<Puppet> {
    const puppet = new Puppet();
    for (const garment of garments) await puppet.wear(garment, library);
    puppet.mixers = puppet.models.map((model) => new GaitMixer(model, phase));
    return puppet;
  }

  pose({ position, quaternion, scale }: Transform, stance: Stance, seconds: number): void {
    this.object.position.set(...position);
    this.object.quaternion.set(...quaternion);
    this.object.scale.set(...scale);
    for (const mixer of this.mixers) mixer.pose(stance, seconds);
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const part of [...this.models, ...this.geometries]) part.dispose();
  }

  private async wear({ costume, look, transform }: Garment, library: Models): Promise<void> {
    const group = new Group();
    group.applyMatrix4(new Matrix4().fromArray(matrixOf(transform)));
    this.object.add(group);
    const add = (model: AnimatedModel): void => {
      this.models.push(model);
      group.add(model.object);
    };
    if (costume.isFigure) return add(await FigureModel.ofParts(costume.parts, library));
    const models = await Promise.all(
      costume.parts.map(async (part) =>
        part.type === 'model' ? library.animated(part.src) : undefined,
      ),
    );
    if (look && !models.some(Boolean)) {
      for (const piece of (await library.load(look)).parts) group.add(meshOf(piece));
      return;
    }
    for (const [index, part] of costume.parts.entries()) {
      const model = models[index];
      model?.object.applyMatrix4(matrixOfPlaced(part));
      if (model) add(model);
      for (const piece of model ? [] : await library.piecesOf(part)) {
        this.geometries.push(piece.geometry);
        group.add(meshOf(piece));
      }
    }
  }
}
