import { Mesh, MeshLambertMaterial, PlaneGeometry, SRGBColorSpace, Texture } from 'three';
import { settingsOf, type Level } from '../../../src/core/model/level';
import { gridOf } from '../../../src/core/model/heightfield';
import { areaOfChangedGround, groundHeight } from '../../../src/core/scene/terrain';

const SEGMENTS = 96;
/** A share of a segment's length. The ground bulges between the corners that the image is pinned to. */
const CLEARANCE = 0.12;

/** A level's background image, draped over the ground. */
export class BackgroundImage {
  readonly mesh = new Mesh(
    new PlaneGeometry(),
    new MeshLambertMaterial({
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -2,
    }),
  );
  private draped?: Level;

  constructor() {
    Object.assign(this.mesh, { visible: false, receiveShadow: true, renderOrder: -1 });
  }

  /** The bitmap must be flipped already, which WebGL cannot do for it. */
  setImage(bitmap: ImageBitmap | undefined): void {
    const { material } = this.mesh;
    material.map?.dispose();
    material.map = bitmap
      ? Object.assign(new Texture(bitmap), { colorSpace: SRGBColorSpace, anisotropy: 8 })
      : null;
    if (material.map) material.map.needsUpdate = true;
    material.needsUpdate = true;
    this.mesh.visible = bitmap !== undefined;
    this.draped = undefined;
  }

  show(level: Level): void {
    const { mesh, draped } = this;
    const image = mesh.material.map?.image as ImageBitmap | undefined;
    if (!image) return;
    this.draped = level;
    if (draped?.root === level.root && !areaOfChangedGround(draped, level)) return;
    const {
      backgroundCentre: centre,
      backgroundWidth: width,
      backgroundOpacity,
    } = settingsOf(level);
    const [segments, lift] = gridOf(level) ? [SEGMENTS, (CLEARANCE * width) / SEGMENTS] : [1, 0];
    const geometry = new PlaneGeometry(
      width,
      (width * image.height) / image.width,
      segments,
      segments,
    )
      .rotateX(-Math.PI / 2)
      .translate(centre[0], 0, centre[1]);
    const corners = geometry.getAttribute('position');
    for (let index = 0; index < corners.count; index++)
      corners.setY(index, groundHeight(level, corners.getX(index), corners.getZ(index)) + lift);
    geometry.computeVertexNormals();
    mesh.geometry.dispose();
    mesh.geometry = geometry;
    mesh.material.opacity = backgroundOpacity;
  }
}
