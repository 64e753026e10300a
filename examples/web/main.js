import { fetchFile, loadLevel, shapeTriangles } from 'hillfort/runtime';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const name = new URLSearchParams(location.search).get('level') ?? 'outpost';
const level = await loadLevel(name, { read: fetchFile, root: '../../sample' });

const scene = new THREE.Scene();
scene.background = new THREE.Color(level.environment.skyHorizon);
scene.add(new THREE.HemisphereLight('white', 'gray', 1.5));
scene.add(new THREE.DirectionalLight('white', 2).translateX(1));
const vector = (values, at = 0) => new THREE.Vector3().fromArray(values, at);
const matrix = (position, quaternion, scale) =>
  new THREE.Matrix4().compose(position, quaternion, scale);

/** A sheet with a vertex for each sample of the terrain. */
function addSheet(heightAt, colorAt) {
  const { width, depth, origin, columnStep, rowStep } = level.terrain;
  const geometry = new THREE.PlaneGeometry(1, 1, width - 1, depth - 1);
  const colors = geometry.setAttribute('color', geometry.attributes.normal.clone()).attributes
    .color;
  for (let i = 0; i < width * depth; i++) {
    const [x, z] = [(i % width) * columnStep[0], Math.floor(i / width) * rowStep[2]];
    geometry.attributes.position.setXYZ(i, origin[0] + x, heightAt(i), origin[2] + z);
    colors.setXYZ(i, ...colorAt(i));
  }
  geometry.computeVertexNormals();
  scene.add(new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ vertexColors: true })));
}

/** The built-in shapes of a doodad or Object, once at each place. */
function addInstances(kind, name, places) {
  const { parts = [] } = level.definitions.find((d) => d.kind === kind && d.name === name) ?? {};
  for (const part of parts.filter(({ src }) => !src)) {
    const turn = new THREE.Euler(...part.rotation.map(THREE.MathUtils.degToRad), 'YXZ');
    const geometry = new THREE.BufferGeometry()
      .setFromPoints(shapeTriangles(part).map((corner) => vector(corner)))
      .applyMatrix4(
        matrix(
          vector(part.position),
          new THREE.Quaternion().setFromEuler(turn),
          vector(part.scale),
        ),
      );
    geometry.computeVertexNormals();
    const material = new THREE.MeshLambertMaterial({ color: part.color });
    const mesh = new THREE.InstancedMesh(geometry, material, places.length);
    places.forEach((place, i) => mesh.setMatrixAt(i, place));
    scene.add(mesh);
  }
}

if (level.terrain) {
  const { heights, water, layers } = level.terrain;
  const paint = (i) => (color, layer) =>
    color.lerp(new THREE.Color(layer.color), layer.weights[i] / 255);
  addSheet(
    (i) => heights[i],
    (i) => layers.reduce(paint(i), new THREE.Color('#6f9445')),
  );
  if (water)
    addSheet(
      (i) => (Number.isNaN(water[i]) ? heights[i] - 1 : water[i]),
      () => [0.03, 0.2, 0.4],
    );
}
for (const [kind, { count, positions, quaternions, scales }] of level.doodads) {
  const place = (_, i) =>
    matrix(
      vector(positions, 3 * i),
      new THREE.Quaternion().fromArray(quaternions, 4 * i),
      new THREE.Vector3().setScalar(scales[i]),
    );
  addInstances('doodad', kind, Array.from({ length: count }, place));
}
for (const { object, position, quaternion, scale } of level.entities)
  addInstances('object', object, [
    matrix(vector(position), new THREE.Quaternion(...quaternion), vector(scale)),
  ]);

const { center, radius } = new THREE.Box3()
  .setFromObject(scene)
  .getBoundingSphere(new THREE.Sphere());
const camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight, radius / 100, radius * 10);
camera.position.set(0, 0.8, 1.3).multiplyScalar(radius).add(center);
const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
const controls = new OrbitControls(camera, document.body.appendChild(renderer.domElement));
controls.addEventListener('change', () => renderer.render(scene, camera));
controls.target.copy(center);
controls.update();
document.title = level.settings.name || name;
