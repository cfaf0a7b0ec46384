// What the page knows of a game beyond its manifest. Screens are found by their place in a game's folder, not through
// the manifest, so that the library and the server never see them.
import type { Manifest, Mode } from '../core/manifest.ts';
import type { Painter } from '../engine/paint.ts';
import { type Preference, preference } from '../engine/preferences.ts';
import type { Screen } from '../engine/screen.ts';
import { findManifest, manifestOf, manifests, modeOf } from '../manifests.ts';

const screens = import.meta.glob<{ screen: Screen }>('../games/*/screen/screen.tsx');
const posters = import.meta.glob<{ paintPoster: Painter }>('../games/*/screen/poster.ts');

export async function loadScreen(game: string): Promise<Screen> {
  return (await screens[`../games/${game}/screen/screen.tsx`]()).screen;
}

/** The picture of a game's card. It must not import Pixi, which the home page does without. */
export function loadPoster(game: string): Promise<{ paintPoster: Painter }> {
  return posters[`../games/${game}/screen/poster.ts`]();
}

export function manifestAndMode(game: string, mode: string): { manifest: Manifest; mode: Mode } {
  return { manifest: manifestOf(game), mode: modeOf(game, mode) };
}

/** The attributes that give an element, and all inside it, a game's hue. */
export function themeOf(game: string | undefined): { 'data-game'?: string; style?: Record<string, string> } {
  const manifest = findManifest(game);
  return manifest ? { 'data-game': manifest.id, style: { '--hue': manifest.hue } } : {};
}

/** The other games that are offered on the same card. */
export function partnersOf({ id, sharesCardOf = id }: Manifest): Manifest[] {
  return manifests.filter((other) => other.id !== id && (other.sharesCardOf ?? other.id) === sharesCardOf);
}

/** The mode that a tap on the game's card plays. */
export function lastMode({ id, modes }: Manifest): Preference<string> {
  return preference(`${id}.mode`, modes[0].id, (stored) => modes.some((mode) => mode.id === stored));
}
