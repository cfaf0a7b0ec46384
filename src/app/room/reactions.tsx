import { Flame, HandMetal, Heart, Laugh, type LucideIcon, Skull } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Message, msg } from '../../core/message.ts';
import { REACTIONS, type Reaction } from '../../rooms/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { colourOfTeam } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import type { RoomProps } from './people.tsx';

const LOOKS: Record<Reaction, { icon: LucideIcon; label: Message }> = {
  cheer: { icon: HandMetal, label: msg('Cheer') },
  love: { icon: Heart, label: msg('Love it') },
  laugh: { icon: Laugh, label: msg('Laugh') },
  fire: { icon: Flame, label: msg('On fire') },
  ouch: { icon: Skull, label: msg('Ouch') },
};

export function ReactionButtons({ room, snapshot }: RoomProps): JSX.Element | null {
  if (!snapshot.options.hasReactions || room.role !== 'player') return null;
  return (
    <div class="reaction-buttons">
      {REACTIONS.map((reaction) => (
        <Button
          key={reaction}
          icon={LOOKS[reaction].icon}
          label={t(LOOKS[reaction].label)}
          onClick={() => room.send({ type: 'react', reaction })}
        />
      ))}
    </div>
  );
}

/** Reactions rise over the page, each in its sender's colour. */
export function RisingReactions({ room, snapshot }: RoomProps): JSX.Element {
  return (
    <div class="reactions" aria-hidden="true">
      {room.reactions.value.map(({ id, member, reaction }) => {
        const sender = snapshot.members.find((each) => each.id === member);
        const Icon = LOOKS[reaction].icon;
        return (
          sender && (
            <p key={id} style={{ '--own': colourOfTeam(sender.colour), '--across': (id * 0.382) % 1 }}>
              <Icon />
              <bdi>{sender.name}</bdi>
            </p>
          )
        );
      })}
    </div>
  );
}
