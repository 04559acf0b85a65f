// An author's hands on the level editor.
import { readFileSync } from 'node:fs';

export class Author {
  /** Opens the editor from the landing page, or by another door. */
  static async at(tab, door = '#build') {
    await tab.page.click(door);
    await tab.reaches('editor');
    return new Author(tab);
  }

  constructor(tab) {
    this.tab = tab;
    this.page = tab.page;
  }

  tile(x, y) {
    return this.page.locator(`#ed-tiles > :nth-child(${y + 1}) > :nth-child(${x + 1})`);
  }

  /** The middle of a tile, once the plan has been laid over its picture. */
  async spot(x, y) {
    await this.tile(x, y).scrollIntoViewIfNeeded();
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame += 1) {
        await new Promise(requestAnimationFrame);
      }
    });
    const box = await this.tile(x, y).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  choose(brush) {
    return this.page.check(`#ed-brushes [aria-label="${brush}"]`);
  }

  /** Drags the mouse from one tile to another. */
  async paint(brush, from, to = from) {
    await this.choose(brush);
    await this.page.mouse.move(...(await this.spot(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.spot(...to)));
    await this.page.mouse.up();
  }

  panel(name) {
    return this.page.click(`#ed-tabs [data-tab="${name}"]`);
  }

  fill(path, value) {
    return this.page.fill(`[data-path="${path}"]`, String(value));
  }

  /** The draft's text. */
  text() {
    return this.page.inputValue('#ed-text');
  }

  async level() {
    return JSON.parse(await this.text());
  }

  /** The labels of the tiles that are marked. */
  faults() {
    return this.page.$$eval('.tile[data-fault="true"]', (tiles) => tiles.map((tile) => tile.ariaLabel));
  }

  /** Opens a file, and waits for the editor to say how that went. */
  async open(name, content) {
    await this.page.setInputFiles('#ed-file', {
      name,
      mimeType: 'application/json',
      buffer: Buffer.from(content),
    });
    await this.page.locator('#toast, #ed-notice').getByText(name).waitFor();
  }

  async save() {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.page.click('#ed-save')]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
  }
}
