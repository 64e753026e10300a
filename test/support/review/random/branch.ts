import { derivedId } from '../../../../src/core/base/ids';
import { seededRandom } from '../../../../src/core/base/random';
import { readRecordText } from '../../../../src/core/records/validate';
import { writeDocument } from '../../../../src/core/records/writeDocument';

/** One person's work on a file, with the truth about what became of each thing. */
export class Branch {
  random;
  /** The id that a record of the base ends up with, by `table/id`. It is changed in the text, last of all. */
  renames = new Map();
  /** Records that lost the name or place by which a rename could be recognised. */
  unrecognisable = new Set();
  /** What each doodad of the base is now, by its index there. `null` once it is gone. */
  fates = new Map();
  fills = new Set();
  log = [];
  made = 0;

  constructor(
    public format,
    public base,
    public seed,
    public side,
    public doc = base,
  ) {
    this.random = seededRandom(2 * seed + side);
  }

  below = (limit) => Math.floor(this.random() * limit);
  pick = (list) => list[this.below(list.length)];
  ids = (table) => this.doc[table].sorted().map(([id]) => id);
  newId = () => derivedId(this.seed, this.side, this.made++);

  rename(table) {
    const id = this.pick(this.base[table].sorted())[0];
    this.renames.set(`${table}/${id}`, `${id}-${this.pick(['x', 'y'])}`);
  }

  /** Does some of the edits, each of which may decline by throwing an `InputError`. */
  async work(edits) {
    for (let left = 1 + this.below(5); left > 0; left--) {
      const name = this.pick(Object.keys(edits));
      try {
        this.doc = (await edits[name](this)) ?? this.doc;
        this.log.push(name);
      } catch (error) {
        if (error.name !== 'InputError') throw error;
      }
    }
    for (const key of this.renames.keys()) {
      const [table, id] = key.split('/');
      if (!this.doc[table].has(id) || this.unrecognisable.has(key)) this.renames.delete(key);
    }
    return this;
  }

  /** The file, with a comment on one record, and with ids renamed by find and replace. */
  text(table) {
    let text = writeDocument(this.format, this.doc);
    const id = this.pick(this.ids(table));
    this.comment = { table, id, text: `// Note ${this.side}` };
    text = text.replace(`\n    "${id}": `, `\n    ${this.comment.text}\n    "${id}": `);
    for (const [key, newId] of this.renames)
      text = text.replaceAll(`"${key.split('/')[1]}"`, `"${newId}"`);
    return text;
  }
}

export const docOf = (format, text) => readRecordText(format, text).assertSound().doc;
