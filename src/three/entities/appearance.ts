import {
  Box3,
  BoxGeometry,
  ConeGeometry,
  IcosahedronGeometry,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from 'three';
import { camera, light } from '../../core/model/components';
import { IDENTITY, matrixOf, type Transform } from '../../core/base';
import { sameValue } from '../../core/records';
import { Archetype } from '../../core/scene/entities';
import { basicShapeOf } from '../../core/model/catalog';
import { modelOf, type Model } from '../models/model';
import type { Models } from '../models/models';
import type { PlacedLight } from './entityLights';

interface PlacedModel {
  readonly model: Model;
  readonly transform: Transform;
}

/** All about how an entity is drawn that does not depend on where it stands. */
export interface Appearance {
  readonly archetype: Archetype;
  readonly models: readonly PlacedModel[];
  /** Whether the models only mark the place of an entity that draws nothing. */
  readonly isMarker: boolean;
  /** Around the models. */
  readonly box: Box3;
  readonly lights: readonly PlacedLight[];
  /** Names the mesh or Object that a stand-in is shown for. */
  readonly label?: string;
}

const MARKER_DISTANCE = 2000;

const BULB = modelOf(
  [
    {
      geometry: new IcosahedronGeometry(0.25, 1),
      material: new MeshBasicMaterial({ color: '#ffe27a' }),
    },
  ],
  MARKER_DISTANCE,
);

const cameraMaterial = new MeshLambertMaterial({ color: '#9a86c8' });
const CAMERA = modelOf(
  [
    new BoxGeometry(0.3, 0.36, 0.55).translate(0, 0, 0.45),
    new ConeGeometry(0.19, 0.35, 10).rotateX(Math.PI / 2).translate(0, 0, 0.15),
  ].map((geometry) => ({ geometry, material: cameraMaterial })),
  MARKER_DISTANCE,
);

/** For an entity that draws nothing, so that it can still be seen and clicked. */
function markersOf(archetype: Archetype, models: Models): PlacedModel[] {
  const markers = [
    ...archetype.ofType(light).map(({ transform }) => ({ model: BULB, transform })),
    ...archetype.ofType(camera).map(({ transform }) => ({ model: CAMERA, transform })),
  ];
  return markers.length > 0 ? markers : [{ model: models.marker, transform: IDENTITY }];
}

export function appearanceOf(
  archetype: Archetype,
  library: Models,
  shownIn: 'editor' | 'game',
): Appearance {
  const visuals = archetype.visuals(shownIn);
  const isMarker = visuals.length === 0 && shownIn === 'editor';
  const models = isMarker
    ? markersOf(archetype, library)
    : visuals.flatMap((visual) => {
        const model = library.get(visual);
        // `IDENTITY` itself is recognised when placing it, which saves most of that work.
        const transform = sameValue(visual.transform, IDENTITY) ? IDENTITY : visual.transform;
        return model ? { model, transform } : [];
      });
  const box = new Box3();
  for (const { model, transform } of models)
    box.union(model.box.clone().applyMatrix4(new Matrix4().fromArray(matrixOf(transform))));
  const missing = visuals.find(
    ({ source, name }) =>
      (source === 'standIn' && !basicShapeOf(name)) ||
      (source === 'object' && archetype.lacksObject),
  );
  return {
    archetype,
    models,
    isMarker,
    box,
    lights: archetype.ofType(light),
    // An engine's path, such as /Game/Props/Chair.Chair, is known by its last part.
    label: missing?.name.split(/[/.]/).at(-1),
  };
}
