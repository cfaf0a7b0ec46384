import type { JSX } from 'preact';

/** A number whose digits all have one width, so that it does not jitter as it counts. The font has no such digits. */
export function Digits({ text }: { text: string }): JSX.Element {
  return (
    <span class="digits">
      <span class="unseen">{text}</span>
      <span aria-hidden="true">
        {Array.from(text, (character, place) => (
          <span key={place} class={/\d/.test(character) ? 'digit' : 'mark'} data-character={character} />
        ))}
      </span>
    </span>
  );
}
