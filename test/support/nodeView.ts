import { until } from './until';
import { View } from './views';

/** The view of a script or generator. Nodes go by their title, and pins as `outputs/then`. */
export class NodeView extends View {
  static async of(window, index = 0) {
    return new NodeView(window, (await window.view('.react-flow.ready', index)).frame);
  }

  node(title, index = 0) {
    return this.frame.locator(`[data-title="${title}"]`).nth(index);
  }

  async records(table) {
    await until(() => this.frame.evaluate('hillfort.editor.store.isSettled'));
    return this.frame.evaluate(`Object.fromEntries(hillfort.editor.doc.${table})`);
  }

  /** Waits until a table holds so many records, and gives them. */
  holds(table, size) {
    return until(async () => {
      const records = Object.values(await this.records(table));
      return records.length === size && records;
    });
  }

  /** A place on the page, as shares of an element's width and height. */
  async pointIn(locator, across = 0.5, down = 0.5) {
    await locator.waitFor();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width * across, y: y + height * down };
  }

  onCanvas(across, down) {
    return this.pointIn(this.frame.locator('.react-flow'), across, down);
  }

  pin(title, pin, index = 0) {
    return this.pointIn(this.node(title, index).locator(`[data-pin="${pin}"]`));
  }

  heading(title, index = 0) {
    return this.pointIn(this.node(title, index).locator('header'));
  }

  async clickAt(place, options) {
    const { x, y } = await place;
    await this.window.mouse.click(x, y, options);
  }

  async hover(place) {
    const { x, y } = await place;
    await this.window.mouse.move(x, y, { steps: 3 });
  }

  async drag(from, to, options) {
    await this.dragThrough([await from, await to], options);
  }

  /** Chooses from the list of nodes that is open. */
  async pick(title) {
    await this.frame.locator('.search input:focus').waitFor();
    await this.window.keyboard.type(title);
    await this.frame.locator(`.search [aria-selected="true"][aria-label="${title}"]`).waitFor();
    await this.window.keyboard.press('Enter');
    await this.node(title).waitFor();
  }

  async add(title, across, down) {
    await this.clickAt(this.onCanvas(across, down), { button: 'right' });
    await this.pick(title);
  }

  /** The middle of a wire, counted in the order of their ids. */
  async middleOfWire(index = 0) {
    const path = this.frame.locator('.react-flow__edge-path').nth(index);
    const { x, y } = await path.evaluate((path) => {
      const middle = path.getPointAtLength(path.getTotalLength() / 2);
      const { x, y } = middle.matrixTransform(path.getScreenCTM());
      return { x, y };
    });
    const page = await (await this.frame.frameElement()).boundingBox();
    return { x: page.x + x, y: page.y + y };
  }

  thumbnail(title) {
    return this.node(title)
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  }
}
