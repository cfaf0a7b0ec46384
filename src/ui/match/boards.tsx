import { Crosshair, Swords } from 'lucide-preact';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { arrange, type SeatPlace } from '../../engine/match/arrange.ts';
import { Exchanges } from '../../engine/match/exchanges.ts';
import type { ShownMatch } from '../../engine/match/shown-match.ts';
import type { Presentation, VersusScreen } from '../../engine/screen.ts';
import type { MatchPlayer } from '../../formats/match.ts';
import { placesOf, standingsAfter, targetOf } from '../../matches/standing.ts';
import { Pane, SharedCanvas } from '../shared-canvas.tsx';
import { t } from '../text.ts';
import { Plate, type Score } from './plate.tsx';
import './boards.css';

const LAYERS = { backdrop: 0, boards: 1, exchanges: 2 };

export interface ShownSeat {
  player: MatchPlayer;
  colour: string;
  presentation: Presentation;
  score?: Score;
  /** Whether its player may use a mouse or a finger, and whether they are using a finger. */
  takesPointer?: boolean;
  isTouched?: boolean;
  /** Shown over its field, such as a countdown. */
  cover?: ComponentChildren;
}

interface BoardsProps {
  match: ShownMatch;
  versus: VersusScreen;
  seats: readonly ShownSeat[];
  /** The seats of those who play here, or the one that a viewer follows. Only they are heard. */
  own: readonly number[];
  /** Where there are too many to show all: the others that are shown. */
  others?: readonly number[];
  isMuted?: boolean;
  onReady?(): void;
  /** Makes the small boards buttons. */
  onFollow?(seat: number): void;
}

function useSize(): [RefObject<HTMLDivElement | null>, { width: number; height: number } | undefined] {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size];
}

function styleOf({ box, field, plateHeight }: SeatPlace, colour: string): Record<string, string | number> {
  const lengths = {
    left: box.x,
    top: box.y,
    width: box.width,
    height: box.height,
    '--field-x': field.x,
    '--field-y': field.y,
    '--field-width': field.width,
    '--field-height': field.height,
    '--plate-height': plateHeight,
  };
  return { '--hue': colour, ...Object.fromEntries(Object.entries(lengths).map(([name, px]) => [name, `${px}px`])) };
}

/** What is written over a board: how it ended, or where one player's attacks go and come from. */
function Marks({ match, seat, own }: Pick<BoardsProps, 'match' | 'own'> & { seat: number }): JSX.Element | null {
  const standings = standingsAfter(match.teams, match.log.value);
  const place = match.places.value?.[seat];
  if (standings[seat].outAt !== null) {
    const isTeamOut = standings.every(({ team, outAt }) => team !== match.teams[seat] || outAt !== null);
    return (
      <p class="stamp stamp-out" role="status">
        {t('K.O.')}
        {isTeamOut && match.seats.length > 2 && (
          <small>
            {t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', {
              place: placesOf(standings)[seat],
            })}
          </small>
        )}
      </p>
    );
  }
  if (place === 1) return <p class="stamp stamp-won">{t('Winner!')}</p>;
  const [me] = own;
  if (own.length !== 1 || match.seats.length === 2 || standings[me].outAt !== null) return null;
  return (
    <p class="seat-marks">
      {targetOf(standings, me) === seat && <Crosshair class="seat-target" role="img" aria-label={t('Your target')} />}
      {targetOf(standings, seat) === me && <Swords class="seat-attacker" role="img" aria-label={t('Attacking you')} />}
    </p>
  );
}

function Seat({ seat, place, ...props }: BoardsProps & { seat: number; place: SeatPlace }): JSX.Element {
  const { match, versus, own, onFollow } = props;
  const { player, colour, presentation, score, takesPointer = false, isTouched = false, cover } = props.seats[seat];
  return (
    <section
      class={place.upsideDown ? 'seat upside-down' : 'seat'}
      style={styleOf(place, colour)}
      aria-label={player.name}
      data-size={place.size}
      data-pointer={takesPointer}
      data-thumbs={isTouched && versus.hasThumbs()}
    >
      <Pane
        source={match.seats[seat]}
        presentation={presentation}
        layer={LAYERS.boards}
        muted={props.isMuted || !own.includes(seat)}
      />
      <div class="seat-cover">
        <Marks match={match} seat={seat} own={own} />
        {cover}
      </div>
      <Plate
        match={match}
        seat={seat}
        versus={versus}
        player={player}
        colour={colour}
        score={score}
        showsRates={place.size !== 'mini'}
      />
      {onFollow && place.size === 'mini' && (
        <button
          type="button"
          class="seat-follow"
          aria-label={t('Follow {name}', { name: player.name })}
          onClick={() => onFollow(seat)}
        />
      )}
    </section>
  );
}

function Arranged({ places, ...props }: BoardsProps & { places: ReadonlyMap<number, SeatPlace> }): JSX.Element {
  const { match, seats } = props;
  const current = useRef(places);
  current.current = places;
  const exchanges = useMemo((): Presentation => {
    const colours = seats.map(({ colour }) => colour);
    return {
      createScene: (stage) => new Exchanges(stage, match, (seat) => current.current.get(seat), colours),
      hud: null,
    };
  }, [match]);
  return (
    <>
      {Array.from(places, ([seat, place]) => (
        <Seat key={seat} seat={seat} place={place} {...props} />
      ))}
      <Pane source={match.seats[0]} presentation={exchanges} layer={LAYERS.exchanges} />
    </>
  );
}

function Layers(props: BoardsProps): JSX.Element {
  const { match, versus, seats, own, others } = props;
  const [box, size] = useSize();
  const backdrop = useMemo((): Presentation => ({ createScene: versus.createBackdrop, hud: null }), [versus]);
  const shown = others ? [...own, ...others] : [...seats.keys()];
  const arranged =
    size &&
    arrange({
      ...size,
      seats: shown.length,
      own: own.map((seat) => shown.indexOf(seat)),
      touching: seats.filter(({ isTouched }) => isTouched).length,
      hasThumbs: versus.hasThumbs(),
      aspects: versus.aspects,
    });
  // Scenes are built for their places, so new places and a new round each get new ones.
  const key = useMemo(() => ({}), [match, JSON.stringify(arranged)]);
  const places = arranged && new Map(shown.map((seat, index) => [seat, arranged[index]]));
  return (
    <div class="boards" ref={box}>
      <Pane source={match.seats[0]} presentation={backdrop} layer={LAYERS.backdrop} />
      {places && <Arranged key={key} places={places} {...props} />}
    </div>
  );
}

/** The boards of a match on one canvas, with what flies between them. */
export function Boards(props: BoardsProps): JSX.Element {
  return (
    <SharedCanvas onReady={props.onReady}>
      <Layers {...props} />
    </SharedCanvas>
  );
}
