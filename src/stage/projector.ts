import type { Renderer } from 'pixi.js';
import type { Feed } from './feed.ts';
import { returnRenderer } from './renderer.ts';
import type { Presentation, Scene } from './screen.ts';
import { type Layout, Stage } from './stage.ts';
import { Textures } from './textures.ts';

interface Mounted {
  feed: Feed;
  cuts: number;
  stage: Stage;
  scene: Scene;
  stopListening(): void;
}

/** Draws a feed on a renderer, and builds a new scene whenever the old one no longer fits. */
export class Projector {
  private readonly textures = new Textures();
  private layout: Layout | undefined;
  private mounted: Mounted | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly muted: boolean,
  ) {}

  /** Textures are painted for a size and for the settings, so all are dropped. */
  reset(layout: Layout): void {
    this.unmount();
    this.textures.clear();
    this.layout = layout;
    this.renderer.resize(layout.width, layout.height, layout.density);
  }

  frame(feed: Feed, presentation: Presentation, elapsed: number): void {
    if (!this.layout) return;
    if (this.mounted?.feed !== feed || this.mounted.cuts !== feed.cuts) {
      this.unmount();
      const stage = new Stage(this.layout, this.textures, this.muted);
      const scene = presentation.createScene(stage);
      this.mounted = { feed, cuts: feed.cuts, stage, scene, stopListening: feed.listen((event) => scene.react(event)) };
    }
    const { stage, scene } = this.mounted;
    feed.advance(elapsed);
    stage.update(elapsed);
    const { view, previous, blend, advice } = feed;
    const ghost = feed.ghost ? { view: feed.ghost.view.value, previous: feed.ghost.previous } : null;
    scene.draw({ view: view.value, previous, blend, elapsed, advice: advice.value, ghost });
    this.renderer.render(stage.root);
  }

  close(): void {
    this.unmount();
    this.textures.clear();
    returnRenderer(this.renderer);
  }

  private unmount(): void {
    this.mounted?.stopListening();
    this.mounted?.stage.destroy();
    this.mounted = undefined;
  }
}
