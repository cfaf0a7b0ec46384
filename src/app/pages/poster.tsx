import type { JSX } from 'preact';
import type { Cabinet } from '../../stage/cabinet.ts';
import { Picture } from '../../stage/widgets/picture.tsx';
import { useLoaded } from '../../stage/widgets/states.tsx';

export function Poster({ cabinet }: { cabinet: Cabinet }): JSX.Element | null {
  const { value } = useLoaded(() => cabinet.poster(), [cabinet]);
  return value ? <Picture class="poster" paint={value.paintPoster} /> : null;
}
