import { version } from '../../../../package.json';
import { encodeText } from '../../base/text';
import { HASH_BYTES } from './layout';

/** A page that is served over plain HTTP has no way to hash. It then trusts no baked file that has text beside it. */
export const canHash = (): boolean => crypto.subtle !== undefined;

export const sha256 = async (bytes: Uint8Array): Promise<Uint8Array> =>
  canHash()
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as BufferSource))
    : new Uint8Array(HASH_BYTES);

export const hex = (hash: Uint8Array): string =>
  Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const sameHash = (a: Uint8Array, b: Uint8Array): boolean => hex(a) === hex(b);

/** An absent file counts, as creating it changes the result. So does the version of Hillfort. */
export async function hashDependencies(
  files: Iterable<readonly [path: string, bytes: Uint8Array | undefined]>,
): Promise<Uint8Array> {
  const lines = [...files].map(
    async ([path, bytes]) => `${bytes ? hex(await sha256(bytes)) : '-'} ${path}\n`,
  );
  return sha256(encodeText(`${version}\n${(await Promise.all(lines)).join('')}`));
}
