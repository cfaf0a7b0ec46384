import { Heart } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { orNotify } from '../../ui/toast.tsx';
import { callAsPlayer } from '../players/joining.ts';

export function LikeButton({ id, liked, onChanged }: { id: string; liked: boolean; onChanged(): void }): JSX.Element {
  const route = liked ? 'DELETE /gallery/{id}/like' : 'PUT /gallery/{id}/like';
  return (
    <Button
      class="like"
      icon={Heart}
      pressed={liked}
      onClick={() => orNotify(() => callAsPlayer(route, { params: { id } }).then(onChanged))}
    >
      {t('Like')}
    </Button>
  );
}
