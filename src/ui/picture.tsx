import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Painter, paintCanvas } from '../engine/paint.ts';

/** A decorative canvas, sized by CSS, that is painted again whenever its size or its painter changes. */
export function Picture({ paint, class: extra = '' }: { paint: Painter; class?: string }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const canvas = box.current?.querySelector('canvas');
    if (!box.current || !canvas) return;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0 && contentRect.height > 0) {
        paintCanvas(canvas, contentRect.width, contentRect.height, window.devicePixelRatio, paint);
      }
    });
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [paint]);
  return (
    <span ref={box} class={`picture ${extra}`} aria-hidden="true">
      <canvas />
    </span>
  );
}
