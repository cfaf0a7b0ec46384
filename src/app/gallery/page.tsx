import type { JSX } from 'preact';
import { Browse } from './browse.tsx';
import { loadKinds } from './kinds.ts';
import { Publication } from './publication.tsx';

/** `#/gallery`, or `#/gallery/ID`. */
export async function galleryPage(id: string | undefined, params: URLSearchParams): Promise<JSX.Element> {
  const kinds = await loadKinds();
  return id === undefined ? (
    <Browse kinds={kinds} params={params} />
  ) : (
    <Publication id={id} pack={params.get('in')} kinds={kinds} />
  );
}
