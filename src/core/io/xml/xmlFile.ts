import { InputError } from '../../base/errors';
import { hasFile, type Files } from '../../base/files';
import { folderOf, resolveWithin } from '../../base/paths';
import { lineAndColumn } from '../../base/text';
import { readXml, type XmlElement } from './xml';

/** An XML file of a project while it is being read. The constructor throws if it is not well-formed. */
export class XmlFile {
  readonly root: XmlElement;
  readonly folder: string;
  /** What is wrong with it, but does not keep it from being used. */
  readonly warnings: InputError[] = [];
  /** The element that each part or component was read from. */
  readonly origins = new Map<object, XmlElement>();

  constructor(
    readonly files: Files,
    path: string,
    private readonly text: string,
  ) {
    this.root = readXml(text);
    this.folder = folderOf(path);
  }

  readFrom<T extends object>(element: XmlElement, result: T): T {
    this.origins.set(result, element);
    return result;
  }

  errorAt(element: XmlElement, reason: string): InputError {
    return new InputError(reason, lineAndColumn(this.text, element.offset));
  }

  /** The project path of a file that an element names. It warns if there is no such file. */
  async locate(element: XmlElement, written: string, folder = this.folder): Promise<string> {
    const path = resolveWithin(folder, written);
    if (path === undefined)
      throw this.errorAt(element, `"${written}" leads outside the project, so it is not read.`);
    if (!(await hasFile(this.files, path)))
      this.warnings.push(
        this.errorAt(element, `There is no file "${written}". A stand-in is shown.`),
      );
    return path;
  }
}
