import { useEffect, useEffectEvent, useRef, useState, type ComponentProps } from 'react';
import { Button } from './Button.tsx';
import styles from './FileDrop.module.css';

type OnFile = (file: File) => unknown;

/** Reads one byte past the limit at most: enough for a reader to refuse the file. */
export const bytesOf = async (file: File, limit: number) =>
  new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());

let handed: File | undefined;

/** Leaves a file for the `FileDrop` of the next screen. */
export function handOver(file: File): void {
  handed = file;
}

const bringsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

/** Takes a file dropped anywhere in the window, or handed over by the screen before. One is mounted at a time. */
export function FileDrop({ label, onFile }: { label: string; onFile: OnFile }) {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent((file?: File) => void (file && onFile(file)));

  useEffect(() => {
    const waiting = handed;
    handed = undefined;
    take(waiting);

    function onDrag(event: DragEvent) {
      if (!bringsFiles(event)) return;
      event.preventDefault();
      // Leaving one element for another is not leaving the window.
      setHovering(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') take(event.dataTransfer!.files[0]);
    }
    const mounted = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: mounted.signal });
    return () => mounted.abort();
  }, []);

  return (
    hovering && (
      <div className={styles.veil}>
        <p>{label}</p>
      </div>
    )
  );
}

/** It offers every file, since phones grey out the endings that they do not know, and readers go by content. */
export function FileButton({ onFile, ...button }: Omit<ComponentProps<typeof Button>, 'onPress'> & { onFile: OnFile }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onPress={() => input.current!.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file, mended and chosen again, is no change.
          target.value = '';
        }}
      />
    </>
  );
}
