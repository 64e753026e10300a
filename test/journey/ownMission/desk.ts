import { folderWith, writeFiles } from '../../support/files';
import { until } from '../../support/until';
import { Workbench } from '../../support/workbench';

const SIZE = { width: 1400, height: 860 };
const THEMES = {
  light: 'Default Light Modern',
  'high-contrast': 'Default High Contrast',
  dark: 'Default Dark Modern',
};

/** A window on an empty folder, and the few gestures that the walk repeats. */
export class Desk {
  window;
  view;

  async open() {
    this.window = await Workbench.open(folderWith({}, 'raid'), SIZE);
  }

  /** Waits for a level's tab to be in front, and takes its view. */
  async turnTo(name) {
    await this.window.page.locator('.tab.active', { hasText: `${name}.level` }).waitFor();
    this.view = await this.window.levelView();
  }

  option = (name) => this.view.frame.getByRole('option', { name, exact: true });
  row = (name) => this.view.frame.getByRole('treeitem', { name, exact: true });
  menuItem = (name) => this.view.frame.getByRole('menuitem', { name, exact: true });
  entities = async (object) =>
    Object.values(await this.view.records('entities')).filter((each) => each.object === object);

  lookFrom = (pose) => this.view.lookFrom(pose);

  /** Takes an asset in the Place tool. Pieces snap by their bounds, so its model must have loaded. */
  hold = async (name) => {
    await this.view.button('tool.place').click();
    await this.view.chooseAsset(name);
    await this.view.idle();
  };

  place = async (name, ...places) => {
    await this.hold(name);
    for (const place of places) await this.view.click(place);
  };

  /** Lays a run or a floor for each pair of places. */
  lay = async (name, ...pairs) => {
    await this.hold(name);
    for (const pair of pairs) await this.view.drag(pair, { steps: 1 });
  };

  drawGraph = async (kind, ...places) => {
    const { view, window } = this;
    const isDrawing = () => view.look(({ editor }) => editor.takeover.value !== undefined);
    await view.button('tool.graph').click();
    await this.option(kind).click();
    for (const place of places) await view.click(place);
    if (await isDrawing()) await window.keyboard.press('Escape');
    await until(async () => !(await isDrawing()));
  };

  /** A screenshot in each theme, at full and at half width. */
  lookEveryWay = async (name) => {
    const { view, window } = this;
    for (const [theme, title] of Object.entries(THEMES)) {
      writeFiles(window.folder, {
        '.vscode/settings.json': JSON.stringify({ 'workbench.colorTheme': title }),
      });
      await view.frame.locator(`body.vscode-${theme}`).waitFor();
      for (const width of [SIZE.width / 2, SIZE.width]) {
        await window.page.setViewportSize({ ...SIZE, width });
        await until(() =>
          view.frame.evaluate((width) => Math.abs(width - innerWidth - 48) < 5, width),
        );
        await view.idle();
        await window.screenshot(`raid-${name}-${theme}-${width}`);
      }
    }
  };
}
