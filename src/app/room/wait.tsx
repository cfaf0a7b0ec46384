import { Check, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { playersIn, type RoomProps } from './people.tsx';
import { ReactionButtons } from './reactions.tsx';

/** Keys that were meant for the game must not land on the button. */
const FOCUS_AFTER_MS = 1000;

function useSecondsLeft(waitMs: number | null, snapshot: object): number {
  const endsAt = useMemo(() => performance.now() + (waitMs ?? 0), [snapshot]);
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
}

/** The foot of a phase that ends by itself, or sooner once everyone is ready or the host says so. */
export function Wait({ room, snapshot }: RoomProps): JSX.Element {
  const foot = useRef<HTMLElement>(null);
  const seconds = useSecondsLeft(snapshot.waitMs, snapshot);
  const people = playersIn(snapshot).filter(({ level }) => level === null);
  const own = people.find(({ id }) => id === room.member.value);
  const isAsked = own !== undefined && !own.isReady;
  useEffect(() => {
    const timer = setTimeout(() => {
      if (!document.querySelector('dialog[open]')) foot.current?.querySelector<HTMLElement>('.button-primary')?.focus();
    }, FOCUS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const counts = { ready: people.filter(({ isReady }) => isReady).length, count: people.length, seconds };
  return (
    <footer class="room-foot" ref={foot}>
      <ReactionButtons room={room} snapshot={snapshot} />
      <p class="muted">{t('{ready} of {count} ready · {seconds} s', counts)}</p>
      {own && (
        <Button kind="primary" icon={Check} disabled={!isAsked} onClick={() => room.send({ type: 'ready' })}>
          {t('Ready')}
        </Button>
      )}
      {room.canDirect.value && !isAsked && (
        <Button kind={own ? 'plain' : 'primary'} icon={Play} onClick={() => room.send({ type: 'start' })}>
          {t('Go on now')}
        </Button>
      )}
    </footer>
  );
}
