import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Unlike an object URL, it needs no revoking. */
export const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** Rejects if the bytes are not an image. */
export async function imageUrlOf(bytes: Uint8Array | undefined): Promise<string> {
  const blob = new Blob([(bytes ?? '') as BlobPart]);
  (await createImageBitmap(blob)).close();
  return dataUrlOf(blob);
}

interface LazyImageProps {
  /** Gives the picture's URL, if there is one. */
  load(isWanted: () => boolean): Promise<string | undefined>;
  /** Shown until it has loaded. */
  readonly known?: string;
  /** It is loaded again when any of these changes. */
  readonly sources: readonly unknown[];
}

/** A thumbnail that loads once it is in sight. */
export function LazyImage({ load, known, sources }: LazyImageProps): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const url = useSignal(known);
  useEffect(() => {
    let wanted = true;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const picture = await load(() => wanted);
      if (wanted) url.value = picture;
    });
    observer.observe(frame.current!);
    return () => {
      wanted = false;
      observer.disconnect();
    };
  }, sources);
  return (
    <span class="thumbnail" ref={frame}>
      {url.value && <img src={url.value} alt="" draggable={false} />}
    </span>
  );
}
