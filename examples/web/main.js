import { connectLink, fetchFile, Game, loadLevel } from 'hillfort/runtime';
import { buildScene, PlayControls } from 'hillfort/three';
import { PerspectiveCamera, Timer, WebGLRenderer } from 'three';

const { level: name = 'outpost', link: address } = Object.fromEntries(
  new URL(location).searchParams,
);
const level = await loadLevel(name, { read: fetchFile, root: '../../sample' });
const scene = await buildScene(level);
const game = await Game.start(await level.playable());
const onUpdate = (update) => Promise.all([scene.apply(update), game.apply(update)]);
const link = address ? connectLink(address, { onUpdate }) : undefined;

const [canvas, hud] = document.querySelectorAll('canvas, output');
const renderer = new WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
const camera = new PerspectiveCamera(50, 1, 0.1, 4000);
const controls = new PlayControls(scene, camera, canvas);
new ResizeObserver(() => {
  renderer.setSize(innerWidth, innerHeight, false);
  Object.assign(camera, { aspect: innerWidth / innerHeight }).updateProjectionMatrix();
}).observe(canvas);

const timer = new Timer();
renderer.setAnimationLoop(() => {
  const seconds = timer.update().getDelta();
  controls.advance(game, seconds);
  scene.sync(game);
  scene.update(camera, seconds);
  renderer.render(scene.root, camera);
  link?.sendPlayer(game.player.feet, game.player.forward);
  const prompt = game.prompt && `E: ${game.prompt}`;
  hud.value = game.outcome?.message ?? prompt ?? game.messages.map(({ text }) => text).join('\n');
});
document.title = level.settings.name || name;
