import { Container, type Renderer } from 'pixi.js';
import { everyFrame } from './frames.ts';
import { isUpsideDown, scaleOf } from './input/pointer.ts';
import { returnRenderer } from './renderer.ts';
import type { RunPublisher } from './run-publisher.ts';
import { SceneSlot } from './scene-slot.ts';
import type { Presentation } from './screen.ts';
import { patterns, reducedMotion } from './settings.ts';
import type { Layout, Rect } from './stage.ts';

/** A box of the page in which a run is drawn. Its run may change from frame to frame. */
export interface PaneTarget {
  element: HTMLElement;
  source: RunPublisher;
  presentation: Presentation;
  /** Only the picture, silent and filling the box. */
  bare: boolean;
  muted: boolean;
  /** Makes it one layer of a picture: it is drawn over those with lower numbers, and may spill out of its box. */
  layer?: number;
}

interface Placed {
  slot: SceneSlot;
  /** The box within the pane where the game itself goes. A new run brings a new one. */
  field: Element | null;
  /** The layout that the slot was last built for. */
  builtFor: string;
}

const BARE_MARGIN = 10;

/** Where an element is within another, in that one's own CSS pixels. */
function boxWithin(element: Element, outer: HTMLElement): Rect {
  const [inner, around, scale] = [element.getBoundingClientRect(), outer.getBoundingClientRect(), scaleOf(outer)];
  const isTurned = isUpsideDown(outer);
  return {
    x: (isTurned ? around.right - inner.right : inner.x - around.x) / scale,
    y: (isTurned ? around.bottom - inner.bottom : inner.y - around.y) / scale,
    width: inner.width / scale,
    height: inner.height / scale,
  };
}

function layoutOf(element: HTMLElement, field: Element | null, density: number): Layout {
  const { clientWidth: width, clientHeight: height } = element;
  const filling = { x: BARE_MARGIN, y: BARE_MARGIN, width: width - 2 * BARE_MARGIN, height: height - 2 * BARE_MARGIN };
  return {
    width,
    height,
    field: field ? boxWithin(field, element) : filling,
    density,
    reducedMotion: reducedMotion.value,
  };
}

/** Draws any number of runs with one renderer, each in the box that CSS gives its pane. It lets no time pass. */
export class Canvas {
  private readonly root = new Container({ sortableChildren: true });
  private readonly placed = new Map<PaneTarget, Placed>();
  private readonly observer = new ResizeObserver(() => {
    this.isStale = true;
  });
  private readonly stopFrames = everyFrame('draw', (elapsed) => this.draw(elapsed));
  private isStale = true;
  private look = '';
  private size = '';

  constructor(
    private readonly renderer: Renderer,
    private readonly host: HTMLElement,
    private readonly panes: ReadonlySet<PaneTarget>,
    private readonly onReady: () => void,
  ) {
    this.observer.observe(host);
  }

  close(): void {
    this.stopFrames();
    this.observer.disconnect();
    for (const { slot } of this.placed.values()) slot.close();
    this.root.destroy();
    returnRenderer(this.renderer);
  }

  private draw(elapsed: number): void {
    this.followPanes();
    const look = `${window.devicePixelRatio} ${reducedMotion.value} ${patterns.value}`;
    if (this.isStale || look !== this.look) {
      this.look = look;
      this.isStale = !this.layOut();
      if (this.isStale) return;
      this.onReady();
    }
    for (const [{ source, presentation }, { slot }] of this.placed) slot.draw(source, presentation, elapsed);
    this.renderer.render(this.root);
  }

  private followPanes(): void {
    for (const [pane, { slot, field }] of this.placed) {
      if (this.panes.has(pane)) continue;
      slot.close();
      this.placed.delete(pane);
      for (const watched of [pane.element, field]) if (watched) this.observer.unobserve(watched);
      this.isStale = true;
    }
    for (const pane of this.panes) {
      const placed = this.placed.get(pane) ?? this.place(pane);
      if (pane.bare || placed.field?.isConnected) continue;
      if (placed.field) this.observer.unobserve(placed.field);
      placed.field = pane.element.querySelector('.field');
      if (placed.field) this.observer.observe(placed.field);
    }
  }

  private place(pane: PaneTarget): Placed {
    const placed = { slot: new SceneSlot(pane.muted), field: null, builtFor: '' };
    placed.slot.root.zIndex = pane.layer ?? 0;
    this.placed.set(pane, placed);
    this.root.addChild(placed.slot.root);
    this.observer.observe(pane.element);
    this.isStale = true;
    return placed;
  }

  /** Returns whether every pane has room to be drawn in. */
  private layOut(): boolean {
    const { clientWidth: width, clientHeight: height } = this.host;
    const density = window.devicePixelRatio * scaleOf(this.host);
    for (const [{ element, layer }, placed] of this.placed) {
      const layout = layoutOf(element, placed.field, density);
      if (layout.field.width < 1 || layout.field.height < 1) return false;
      const box = boxWithin(element, this.host);
      const isTurned = isUpsideDown(element);
      const [x, y] = isTurned ? [box.x + box.width, box.y + box.height] : [box.x, box.y];
      placed.slot.root.position.set(Math.round(x * density) / density, Math.round(y * density) / density);
      placed.slot.root.rotation = isTurned ? Math.PI : 0;
      const isClipped = layer === undefined && (layout.width < width || layout.height < height);
      const wanted = JSON.stringify([this.look, layout, isClipped]);
      if (wanted !== placed.builtFor) placed.slot.reset(layout, isClipped);
      placed.builtFor = wanted;
    }
    const size = `${width} ${height} ${density}`;
    if (size !== this.size) this.renderer.resize(width, height, density);
    this.size = size;
    return true;
  }
}
