import type { JSX } from 'preact';
import { rich, t } from '../../../ui/text.ts';

export function HowToPlayClassic(): JSX.Element {
  return (
    <>
      <p>{t('Take the ship to the star gate in the far corner. Fewer moves score more.')}</p>
      <ul>
        <li>{rich('<b>Rest</b> to gather energy. You need many rests before a long jump.')}</li>
        <li>
          {rich(
            '<b>Jump</b> to any lit cell. The price grows with the distance, and one that you cannot pay ends the game. So does energy under 20.',
          )}
        </li>
        <li>
          {rich(
            'Three <b>K-mines</b> fall after every move. One that hits you, or that you land on, takes about a third of your energy and throws you back to the start.',
          )}
        </li>
        <li>
          {rich(
            'Outside Baby-Q, a mine that falls on another makes an <b>L-mine</b>. It fires once along its row or column: 20% from one cell away, 10% from two.',
          )}
        </li>
        <li>
          {rich(
            "With <b>threshold</b> fuel you only need to have a jump's price. With <b>spend</b>, as in Baby-Q, you pay it.",
          )}
        </li>
      </ul>
    </>
  );
}
