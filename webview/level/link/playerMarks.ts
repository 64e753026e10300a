import {
  CapsuleGeometry,
  ConeGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from 'three';
import type { LinkedPlayer } from '../../../src/core/io/link';
import type { Viewport } from '../../scene/viewport';

const COLOR = '#ff4fa3';
const [HEIGHT, RADIUS] = [1.8, 0.35];
/** The pin's height, as a share of the picture's. */
const PIN_SIZE = 0.035;

const body = new CapsuleGeometry(RADIUS, HEIGHT - 2 * RADIUS).translate(0, HEIGHT / 2, 0);
const nose = new ConeGeometry(0.18, 0.5).rotateX(Math.PI / 2).translate(0, 1.4, RADIUS + 0.2);
const pin = new ConeGeometry(0.38, 1).rotateX(Math.PI).translate(0, 0.6, 0);
const solid = new MeshLambertMaterial({ color: COLOR });
const seenThrough = new MeshBasicMaterial({
  color: COLOR,
  depthTest: false,
  transparent: true,
  fog: false,
});

/** A figure of a player's size, under a pin that shows through walls and from any distance. */
class Mark extends Group {
  readonly nose = new Mesh(nose, solid);
  readonly pin = Object.assign(new Mesh(pin, seenThrough), { renderOrder: 10 }).translateY(HEIGHT);

  constructor() {
    super();
    this.add(new Mesh(body, solid), this.nose, this.pin);
  }
}

/** Shows where the players of linked games are. */
export class PlayerMarks {
  private readonly marks: Mark[] = [];

  constructor(private readonly viewport: Viewport) {
    viewport.beforeDraw(({ camera, distance }) => {
      for (const { pin, position } of this.marks) {
        const away =
          'isOrthographicCamera' in camera ? distance : camera.position.distanceTo(position);
        pin.scale.setScalar(PIN_SIZE * away);
      }
    });
  }

  show(players: readonly LinkedPlayer[]): void {
    const { marks, viewport } = this;
    if (players.length + marks.length === 0) return;
    for (const gone of marks.splice(players.length)) gone.removeFromParent();
    for (const [index, { position, forward }] of players.entries()) {
      const mark = (marks[index] ??= new Mark());
      mark.position.set(...position);
      mark.rotation.y = forward ? Math.atan2(forward[0], forward[2]) : 0;
      mark.nose.visible = forward !== undefined;
      viewport.helpers.add(mark);
    }
    viewport.redraw();
  }
}
