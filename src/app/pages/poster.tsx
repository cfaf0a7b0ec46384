import type { JSX } from 'preact';
import type { Manifest } from '../../core/manifest.ts';
import { Picture } from '../../ui/picture.tsx';
import { useLoaded } from '../../ui/states.tsx';
import { loadPoster } from '../games.ts';

export function Poster({ manifest }: { manifest: Manifest }): JSX.Element | null {
  const { value } = useLoaded(() => loadPoster(manifest.id), [manifest]);
  return value ? <Picture class="poster" paint={value.paintPoster} /> : null;
}
