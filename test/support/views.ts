import { until } from './until';

/** One of our webviews. */
export class View {
  constructor(window, frame) {
    this.window = window;
    this.frame = frame;
  }

  /** A button, by its `name` or its action's id. */
  button(name) {
    return this.frame.locator(`[data-name="${name}"]`).first();
  }

  tab(title) {
    return this.frame.locator('vscode-panel-tab', { hasText: title }).first();
  }

  /** The input of a text or number field, by its label. */
  field(label) {
    return this.frame
      .locator(
        `vscode-text-field[aria-label="${label}"] input, vscode-text-area[aria-label="${label}"] textarea`,
      )
      .first();
  }

  async fill(label, text) {
    await this.field(label).click();
    await this.window.keyboard.press('Control+a');
    await this.window.keyboard.type(String(text));
    await this.window.keyboard.press('Enter');
  }

  /** From a drop-down or a picker. */
  async choose(label, option, within = this.frame) {
    const dropdown = within.locator(`:is(vscode-dropdown, .picker)[aria-label="${label}"]`).first();
    await dropdown.click();
    const options = dropdown.locator('vscode-option').or(this.frame.getByRole('menuitem'));
    await options.filter({ hasText: option }).first().click();
  }

  /** Presses the key of an action, and waits until its button shows as pressed. */
  async pressUntilActive(key, name) {
    await this.window.keyboard.press(key);
    await this.frame.locator(`[data-name="${name}"][aria-pressed="true"]`).waitFor();
  }

  /** Drags through points on the page. */
  async dragThrough(points, { button = 'left', steps = 3 } = {}) {
    const { mouse } = this.window;
    await mouse.move(points[0].x, points[0].y);
    await mouse.down({ button });
    for (const { x, y } of points.slice(1)) await mouse.move(x, y, { steps });
    await mouse.up({ button });
  }
}

/** A level's view. Places are `[x, z]` on the ground, or `[x, y, z]`. */
export class LevelView extends View {
  /** Runs a function in the page with the probe, to look. Tests act only by mouse and keys. */
  async look(read, argument) {
    return (await this.frame.evaluateHandle('window.hillfort')).evaluate(read, argument);
  }

  /** Until edits have landed, models have loaded and the last frame is drawn. */
  idle() {
    return until(() => this.look((probe) => probe.isIdle()));
  }

  records(table) {
    return this.look(({ editor }, table) => Object.fromEntries(editor.level[table]), table);
  }

  selection() {
    return this.look(({ editor }) => editor.selection.value);
  }

  groundHeight(x, z) {
    return this.look((probe, [x, z]) => probe.groundHeight(x, z), [x, z]);
  }

  positionOf(thing) {
    return this.look((probe, thing) => probe.positionOf(thing), thing);
  }

  /** Places the camera, which is the one thing that a test does not do by mouse and keys. */
  async lookFrom(pose) {
    await this.look(({ editor }, pose) => editor.viewport.rig.set(pose), pose);
    await this.idle();
  }

  /** Turns a row of the menu of view modes on or off. */
  async viewMode(name) {
    await this.button('overlays').click();
    await this.frame.getByRole('menuitem', { name, exact: true }).click();
  }

  /** Where a place is on the page. */
  async pointOf(place) {
    // A tool's panel may just have come or gone, and the camera follows only with the next frame.
    await until(() =>
      this.look(({ editor: { viewport } }) => {
        const { width, height, clientWidth, clientHeight } = viewport.canvas;
        return Math.abs(width / height - clientWidth / clientHeight) < 0.005;
      }),
    );
    const point =
      place.length === 3 ? place : [place[0], await this.groundHeight(...place), place[1]];
    const { clientX, clientY } = await this.look(
      ({ editor }, point) => editor.viewport.toScreen(point),
      point,
    );
    const page = await (await this.frame.frameElement()).boundingBox();
    return { x: page.x + clientX, y: page.y + clientY };
  }

  async click(place, options) {
    const { x, y } = await this.pointOf(place);
    await this.window.mouse.click(x, y, options);
    await this.idle();
  }

  async drag(places, options) {
    await this.dragThrough(await Promise.all(places.map((place) => this.pointOf(place))), options);
    await this.idle();
  }

  /** An asset's tile. The browser renders only those in sight, so it may have to be searched for. */
  async asset(name) {
    const tile = this.frame.locator(`.tile[aria-label="${name}"]`).first();
    await this.field('Search the library').waitFor();
    if ((await tile.count()) === 0) await this.field('Search the library').fill(name);
    await tile.scrollIntoViewIfNeeded();
    return tile;
  }

  async chooseAsset(name) {
    await (await this.asset(name)).click();
  }

  /** Turns the wheel over a place until the camera is no farther away than `distance`. */
  async zoomTo(place, distance) {
    const { x, y } = await this.pointOf(place);
    const current = () => this.look(({ editor }) => editor.viewport.rig.pose.distance);
    await this.window.mouse.move(x, y);
    for (let before; (before = await current()) > distance;) {
      await this.window.mouse.wheel(0, -Math.min(900, Math.log(before / distance) / 0.0015 + 20));
      await until(async () => (await current()) !== before);
    }
    await this.idle();
  }

  /** The place of the gizmo's handle along an axis, for a gizmo at `centre`. */
  handleOf(centre, axis) {
    return this.look(
      ({ editor }, [centre, axis]) => {
        const { x, y, z } = editor.viewport.rig.camera.position;
        const away = Math.hypot(x - centre[0], y - centre[1], z - centre[2]);
        return centre.with(axis, centre[axis] + away * 0.085);
      },
      [centre, axis],
    );
  }
}
