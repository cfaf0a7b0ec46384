import type { JSX } from 'preact';
import type { Manifest } from '../../core/manifest.ts';
import { useLoaded } from '../../ui/states.tsx';
import { loadPoster } from '../games.ts';

export function Poster({ manifest }: { manifest: Manifest }): JSX.Element | null {
  // The cards can be used before their pictures are there, so the code that paints is not waited for.
  const { value } = useLoaded(() => Promise.all([import('../../ui/picture.tsx'), loadPoster(manifest.id)]), [manifest]);
  if (!value) return null;
  const [{ Picture }, { paintPoster }] = value;
  return <Picture class="poster" paint={paintPoster} />;
}
