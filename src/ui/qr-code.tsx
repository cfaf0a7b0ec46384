import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from './text.ts';
import './qr-code.css';

export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 2, ecc: 'M' }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('QR code of the link')}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#0d0f1f" shape-rendering="crispEdges" />
    </svg>
  );
}
