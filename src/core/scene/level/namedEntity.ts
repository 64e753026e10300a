import type { SceneEntity } from '../entities/sceneEntity';
import type { Scene } from './scene';

/** The entity with this id or else, of those with this name, the first by id. */
export const namedEntity = ({ entities }: Scene, name: string): SceneEntity | undefined =>
  entities.get(name) ?? entities.sorted().find(([, entity]) => entity.name === name)?.[1];
