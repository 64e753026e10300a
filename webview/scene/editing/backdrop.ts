import { Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { GRID } from '../../../src/three/floor';
import type { Viewport } from '../viewport';

const SHADERS = {
  vertexShader: /* glsl */ `
    varying vec2 floorPoint;
    void main() {
      vec4 world = modelMatrix * vec4(position, 1.0);
      floorPoint = vec2(dot(world.xyz, normalize(modelMatrix[0].xyz)), world.y);
      gl_Position = projectionMatrix * viewMatrix * world;
      gl_Position.z = 0.9999 * gl_Position.w;
    }`,
  fragmentShader: /* glsl */ `
    ${GRID}
    void main() {
      vec3 paper = floorPoint.y < 0.0 ? vec3(0.55, 0.58, 0.52) : vec3(0.78, 0.83, 0.87);
      gl_FragColor = vec4(paper * (1.0 - 0.1 * gridLine(1.0) - 0.15 * gridLine(10.0) - 0.15 * gridLine(100.0)), 1.0);
    }`,
};

/** Graph paper behind the front and side views, from where the floor cannot be seen. */
export function addBackdrop(viewport: Viewport): void {
  const paper = new Mesh(new PlaneGeometry(1, 1), new ShaderMaterial(SHADERS));
  viewport.helpers.add(paper);
  viewport.beforeDraw(({ camera, focus }) => {
    const { pose, span } = viewport.rig;
    paper.visible = pose.orthographic === true && pose.pitch === 0;
    paper.position.copy(focus);
    paper.quaternion.copy(camera.quaternion);
    paper.scale.setScalar(10 * span);
  });
}
