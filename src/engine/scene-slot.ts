import { Container, Graphics } from 'pixi.js';
import type { RunPublisher } from './run-publisher.ts';
import type { Presentation, Scene } from './screen.ts';
import { type Layout, Stage } from './stage.ts';
import { Textures } from './textures.ts';

interface Mounted {
  source: RunPublisher;
  cuts: number;
  stage: Stage;
  scene: Scene;
  stopListening(): void;
}

/** One run's rectangle on a canvas. It builds a new scene whenever the old one no longer fits. */
export class SceneSlot {
  readonly root = new Container();
  private readonly textures = new Textures();
  private layout: Layout | undefined;
  private mounted: Mounted | undefined;
  private outline: Graphics | undefined;

  constructor(private readonly muted: boolean) {}

  /** Textures are painted for a size and for the settings, so all are dropped. */
  reset(layout: Layout, clipped: boolean): void {
    this.unmount();
    this.textures.clear();
    this.layout = layout;
    this.root.mask = null;
    this.outline?.destroy();
    this.outline = clipped ? new Graphics().rect(0, 0, layout.width, layout.height).fill() : undefined;
    if (this.outline) this.root.mask = this.root.addChild(this.outline);
  }

  draw(source: RunPublisher, presentation: Presentation, elapsed: number): void {
    if (!this.layout) return;
    if (this.mounted?.source !== source || this.mounted.cuts !== source.cuts) {
      this.unmount();
      const stage = new Stage(this.layout, this.textures, this.muted);
      const scene = presentation.createScene(stage);
      this.root.addChild(stage.root);
      const stopListening = source.listen((event) => scene.react?.(event));
      this.mounted = { source, cuts: source.cuts, stage, scene, stopListening };
    }
    const { stage, scene } = this.mounted;
    stage.update(elapsed);
    const { view, previous, blend, advice } = source;
    const ghost = source.ghost ? { view: source.ghost.view.value, previous: source.ghost.previous } : null;
    scene.draw?.({ view: view.value, previous, blend, elapsed, advice: advice.value, ghost });
  }

  close(): void {
    this.unmount();
    this.textures.clear();
    this.root.destroy({ children: true });
  }

  private unmount(): void {
    this.mounted?.stopListening();
    this.mounted?.stage.destroy();
    this.mounted = undefined;
  }
}
