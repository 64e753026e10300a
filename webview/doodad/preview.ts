import { effect, signal, untracked } from '@preact/signals';
import {
  Box3,
  Box3Helper,
  Group,
  Mesh,
  Raycaster,
  Sphere,
  Vector3,
  type LineSegments,
  type Material,
} from 'three';
import { emptyLevel, environmentOf } from '../../src/core/model/level';
import type { FilePreview } from '../../src/core/io/project';
import type { XmlPath } from '../../src/core/io/xml';
import type { Preferences } from '../../src/core/protocol';
import { sameValue } from '../../src/core/records';
import { folderOf } from '../../src/core/base';
import type { Part } from '../../src/core/model/catalog';
import { costumeOfParts } from '../../src/core/scene/characters';
import { FigureModel } from '../../src/three/models/figureModel';
import { Atmosphere } from '../../src/three/atmosphere';
import { createFloor } from '../../src/three/floor';
import type { AnimatedModel } from '../../src/three/models/animatedModel';
import { Models } from '../../src/three/models/models';
import { serveThumbnails } from '../scene/models/serveThumbnails';
import { matrixOfPlaced } from '../../src/three/models/shapeParts';
import { Navigation } from '../scene/navigation';
import { loadDraco } from '../scene/models/loadDraco';
import { Viewport } from '../scene/viewport';
import { projectFiles } from '../shell/host';
import { log } from '../shell/log';
import { catalog, changedFiles, remembered } from '../shell/view';
import type { XmlEditor } from './editor';
import { createFigure } from './figure';
import { outlineOfVolume } from './volumes';

type Drawn = Mesh | LineSegments;

interface Animated {
  readonly model: AnimatedModel;
  readonly atRest: readonly Mesh[];
}

/** In pixels. A press that moves farther orbits, and selects nothing. */
const CLICK_SLACK = 4;
const FIGURE_GAP = 0.6;

/** The orbitable picture of a definition's file, beside a figure for scale. */
export class Preview {
  readonly viewport: Viewport;
  readonly showsFigure = remembered('figure', true);
  /** Of the parts, without the figure and the volumes. */
  readonly measures = signal<{ box: Box3; triangles: number } | undefined>(undefined);
  /** The animations of the models that are shown. */
  readonly clips = signal<readonly string[]>([]);
  /** The one of them that is playing. */
  readonly clip = signal<string | undefined>(undefined);
  /** Each takes the place of a part's meshes while a clip plays. */
  private readonly animated = signal<readonly Animated[]>([]);
  private readonly models: Models;
  private readonly figure = createFigure();
  private readonly content = new Group();
  private readonly outline = new Box3Helper(new Box3(), 0xffa53d);
  /** What is drawn, each with the element that it comes from. */
  private readonly drawn = signal<ReadonlyMap<Drawn, XmlPath | undefined>>(new Map());

  constructor(
    private readonly editor: XmlEditor,
    quality: Preferences['quality'],
  ) {
    const viewport = (this.viewport = new Viewport(quality));
    this.models = new Models(
      projectFiles,
      catalog.value,
      (message) => log('warning', message),
      quality,
      loadDraco,
    );
    new Atmosphere(viewport, this.models.weather).set(environmentOf(emptyLevel));
    // What is below the ground shows faintly through it.
    Object.assign(createFloor(viewport).material, {
      transparent: true,
      opacity: 0.8,
      depthWrite: false,
    });
    Object.assign(this.outline.material as Material, { depthTest: false, transparent: true });
    viewport.scene.add(this.content, this.figure, this.outline);
    viewport.rig.set({ yaw: 200, pitch: -18, distance: 6 });
    serveThumbnails(viewport, this.models);
    this.listen();

    effect(() => {
      const [current, files] = [catalog.value, changedFiles.value];
      untracked(() => this.models.refresh(current, files));
    });
    effect(() => void this.show(editor.shown.value));
    effect(() => this.play(this.animated.value, this.clip.value));
    effect(() => {
      this.figure.visible = this.showsFigure.value;
      this.outline.box.copy(this.selectionBox());
      this.outline.visible = !this.outline.box.isEmpty();
      viewport.redraw();
    });
  }

  /** Fills the view with what is selected, or else with everything. */
  frame(): void {
    const box = this.selectionBox();
    if (box.isEmpty()) {
      box.setFromObject(this.content);
      if (this.showsFigure.value || box.isEmpty()) box.expandByObject(this.figure);
    }
    this.viewport.rig.frame(box.getBoundingSphere(new Sphere()));
  }

  /** Returns a way to stop. */
  private play(animated: readonly Animated[], clip: string | undefined): () => void {
    const playing = animated.filter(({ model }) => model.clips.some(({ name }) => name === clip));
    for (const { model, atRest } of playing) {
      model.play(clip);
      this.viewport.scene.add(model.object);
      for (const mesh of atRest) mesh.visible = false;
    }
    const stops = playing.map(({ model }) =>
      this.viewport.animate((seconds) => model.advance(seconds)),
    );
    return () => {
      for (const stop of stops) stop();
      for (const { model, atRest } of playing) {
        model.object.removeFromParent();
        for (const mesh of atRest) mesh.visible = true;
      }
      this.viewport.redraw();
    };
  }

  private selectionBox(): Box3 {
    const path = this.editor.selected.value?.element.path ?? [];
    const box = new Box3();
    for (const [object, from] of path.length > 0 ? this.drawn.value : [])
      if (sameValue(from?.slice(0, path.length), path)) box.expandByObject(object);
    return box;
  }

  private listen(): void {
    const { canvas, rig } = this.viewport;
    const navigation = new Navigation(this.viewport, () => undefined);
    canvas.addEventListener('wheel', (event) => navigation.wheel(event), { passive: false });
    canvas.addEventListener('pointerdown', (press) => {
      canvas.focus();
      if (navigation.press(press)) return;
      navigation.orbit(press);
      const release = (event: PointerEvent): void => {
        if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_SLACK)
          return;
        const caster = new Raycaster();
        caster.params.Line.threshold = rig.span / 150;
        caster.setFromCamera(this.viewport.toDevice(event), rig.camera);
        const [hit] = caster.intersectObjects<Drawn>(this.content.children);
        this.editor.select((hit && this.drawn.value.get(hit.object)) ?? []);
      };
      canvas.addEventListener('pointerup', release, { once: true });
    });
  }

  /** A character of shapes has clips too. */
  private async figureOf(parts: readonly Part[]): Promise<AnimatedModel | undefined> {
    const folder = folderOf(this.editor.file);
    const tags = catalog.peek().definitions.find((each) => each.folder === folder)?.tags ?? [];
    return costumeOfParts(parts, tags).isFigure
      ? FigureModel.ofParts(parts, this.models)
      : undefined;
  }

  private async show(shown: FilePreview): Promise<void> {
    if (!shown.content) return;
    const { parts, volumes } = shown.content;
    const pieces = await Promise.all(parts.map(({ part }) => this.models.piecesOf(part)));
    const copies = await Promise.all(
      parts.map(({ part }) => (part.type === 'model' ? this.models.animated(part.src) : undefined)),
    );
    const figure = await this.figureOf(parts.map(({ part }) => part));
    if (shown !== this.editor.shown.peek()) return;

    const drawn = new Map<Drawn, XmlPath | undefined>();
    const box = new Box3();
    let triangles = 0;
    const animated: Animated[] = [];
    for (const [index, { part, from }] of parts.entries()) {
      const atRest = pieces[index].map(({ geometry, material }) =>
        Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true }),
      );
      for (const mesh of atRest) {
        drawn.set(mesh, from);
        box.expandByObject(mesh);
        triangles += (mesh.geometry.index ?? mesh.geometry.getAttribute('position')).count / 3;
      }
      const model = copies[index];
      model?.object.applyMatrix4(matrixOfPlaced(part));
      if (model) animated.push({ model, atRest });
    }
    if (figure) animated.push({ model: figure, atRest: [...drawn.keys()] as Mesh[] });
    for (const { model } of this.animated.peek()) model.dispose();
    this.animated.value = animated;
    this.clips.value = [
      ...new Set(animated.flatMap(({ model }) => model.clips.map(({ name }) => name))),
    ];
    for (const { volume, from } of volumes) drawn.set(outlineOfVolume(volume), from);
    for (const old of this.drawn.peek().keys()) old.removeFromParent().geometry.dispose();
    for (const object of drawn.keys()) this.content.add(object);
    this.figure.position.copy(new Vector3(Math.min(box.min.x, 0) - FIGURE_GAP, 0, 0));

    const isFirst = !this.measures.peek();
    this.drawn.value = drawn;
    this.measures.value = { box, triangles };
    if (isFirst) this.frame();
  }
}
