import type { JSX } from 'preact';
import { rich, t } from '../../../../ui/text.ts';

export function HowToVoyage(): JSX.Element {
  return (
    <>
      <p>
        {t(
          'Cross twelve sectors. In each, collect three crystals to open the gate, and reach it before the moves run out.',
        )}
      </p>
      <ul>
        <li>
          {rich(
            '<b>Step</b> to a neighbouring cell for free, <b>jump</b> further for energy, or <b>rest</b> to gain 3.',
          )}
        </li>
        <li>{rich('A straight jump <b>zaps</b> the mines and hunters that it crosses, and each refunds energy.')}</li>
        <li>
          {rich(
            'Mines, marked cells and <b>hunters</b> cost hull. <b>L-mines</b> drain energy along their row and column.',
          )}
        </li>
        <li>{t('Point at a cell to see all that will follow. Nothing else can happen.')}</li>
        <li>{rich('After every second sector, take an <b>upgrade</b> or a repair.')}</li>
      </ul>
    </>
  );
}
