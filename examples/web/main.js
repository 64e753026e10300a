import { connectLink, fetchFile, Game, loadLevel } from 'hillfort/runtime';
import { buildScene, PlayControls } from 'hillfort/three';
import { PerspectiveCamera, Timer, WebGLRenderer } from 'three';

const query = Object.fromEntries(new URL(location).searchParams);
const [canvas, hud, objectives] = document.querySelectorAll('canvas, output, aside');
const renderer = new WebGLRenderer({ canvas });
renderer.shadowMap.enabled = true;
const camera = new PerspectiveCamera(50, 1, 0.1, 4000);
new ResizeObserver(() => {
  renderer.setSize(innerWidth, innerHeight, false);
  Object.assign(camera, { aspect: innerWidth / innerHeight }).updateProjectionMatrix();
}).observe(canvas);

let scene, controls, link;
async function openLevel(name) {
  const root = `../../${query.project ?? 'sample'}`;
  const level = await loadLevel(name, { read: fetchFile, root });
  const next = await buildScene(level, { quality: query.quality });
  link?.close();
  for (const old of [scene, controls]) old?.dispose();
  [scene, controls] = [next, new PlayControls(next, camera, canvas)];
  document.title = level.settings.name || name;
  return level.playable();
}

let game = await Game.start({ ...(await openLevel(query.level ?? 'outpost')), openLevel });
const onUpdate = (update) => Promise.all([scene.apply(update), game.apply(update)]);
if (query.link) link = connectLink(query.link, { onUpdate });

const timer = new Timer();
async function frame() {
  if (game.destination) game = await game.openDestination();
  const seconds = timer.update().getDelta();
  controls.advance(game, seconds);
  scene.sync(game);
  scene.update(camera, seconds);
  scene.render(renderer, camera);
  link?.sendPlayer(game.player.feet, game.player.forward);
  const lines = [...game.messages.map(({ text }) => text), game.prompt && `E: ${game.prompt}`];
  hud.value = game.outcome?.message ?? lines.join('\n');
  const goals = [...game.mission.objectives.values()];
  objectives.textContent = goals
    .map(({ text, isDone }) => (isDone ? '✓ ' : '○ ') + text)
    .join('\n');
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
