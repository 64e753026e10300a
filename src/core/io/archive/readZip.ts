import { InputError } from '../../base/errors';

export interface ZipEntry {
  readonly name: string;
  /** As the archive states it. `read` fails as soon as there is more. */
  readonly size: number;
  readonly isLink: boolean;
  read(): Promise<Uint8Array>;
}

const OPTIONS = {
  useWebWorkers: false,
  checkCrc32: true,
  // Entries that share their data would multiply the work.
  checkOverlappingEntry: true,
  // `unpack` has stricter rules, and names the entry that breaks them.
  filenameValidation: 'tolerant',
} as const;

/** Lists the files of an archive without expanding them. fflate would show neither checksums nor links. */
export async function readZip(bytes: Uint8Array): Promise<ZipEntry[]> {
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== 'PK')
    throw new InputError('This is not a zip archive.');
  const zip = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const explain = ({ message }: Error): never => {
    throw new InputError(
      [zip.ERR_ENCRYPTED, zip.ERR_UNSUPPORTED_COMPRESSION].includes(message)
        ? 'The archive has a password or an unusual compression. Make it with `hillfort pack`.'
        : 'The archive is damaged or cut short. Ask for it again.',
    );
  };
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(bytes), OPTIONS);
  return (await reader.getEntries().catch(explain))
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      name: entry.filename,
      size: entry.uncompressedSize,
      isLink: entry.symlink,
      read: () => entry.getData(new zip.Uint8ArrayWriter()).catch(explain),
    }));
}
