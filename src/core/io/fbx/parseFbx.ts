import { Loader, LoadingManager, Texture, type Group } from 'three';
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js';
import { InputError, messageOf } from '../../base/errors';

/** Decodes nothing: a texture's `userData.file` says where its image is. */
class TextureNamer extends Loader<Texture> {
  override load(file: string): Texture {
    return Object.assign(new Texture(), { userData: { file } });
  }
}

/** The image that an FBX holds itself, if `file` is the loader's address for one. */
export async function embeddedImage(file: string): Promise<Uint8Array | undefined> {
  if (!/^(blob|data):/.test(file)) return undefined;
  const response = await fetch(file).catch(() => undefined);
  URL.revokeObjectURL(file);
  return response && new Uint8Array(await response.arrayBuffer());
}

/** The scene of an FBX file, in its own unit, with Y up. */
export function parseFbx(bytes: Uint8Array, warn: (message: string) => void): Group {
  const manager = new LoadingManager().addHandler(/^/, new TextureNamer());
  // The loader is made for a browser: it sizes cameras by the window, and warns on the console.
  const browser = globalThis as { window?: object };
  const [printWarning, realWindow] = [console.warn, browser.window];
  browser.window ??= { innerWidth: 1, innerHeight: 1 };
  console.warn = (message: string, detail: unknown) => {
    if (/skipping texture|Discarding|Deleting|Ignoring|not supported\.$/.test(message))
      warn(
        message
          .replace(/^(THREE\.)?FBXLoader: | in three\.js/g, '')
          .replace('%s', () => String(detail)),
      );
  };
  try {
    return new FBXLoader(manager).parse(new Uint8Array(bytes).buffer, '');
  } catch (error) {
    throw new InputError(
      /version not supported/.test(messageOf(error))
        ? 'This FBX is older than version 7, of 2010. Export it again as a newer FBX, or as glTF.'
        : 'This is not an FBX file, or it is damaged.',
    );
  } finally {
    console.warn = printWarning;
    if (!realWindow) delete browser.window;
  }
}
