import { signal } from '@preact/signals';
import { type Message, msg } from '../../../../core/message.ts';
import type { ShownRun } from '../../../../engine/screen.ts';
import type { Services } from '../../../../engine/services.ts';
import type { Landmark } from '../scenery/landmarks.ts';
import { LOOKS } from '../scenery/looks.ts';
import type { PepseTypes } from '../types.ts';
import { noteFind } from './stores.ts';

export interface Announcement {
  label: Message;
  title: Message;
  detail?: Message;
}

/** A write that fails must not interrupt a run. The device's storage gives its own notice of being full or blocked. */
export function unlessRefused<Value>(writing: Promise<Value>): Promise<Value | undefined> {
  return writing.catch(() => undefined);
}

/** Holds what is to be shown over the picture, one thing at a time, and enters landmarks in the journal. */
export class Announcer {
  readonly queue = signal<readonly Announcement[]>([]);

  constructor(
    private readonly run: Pick<ShownRun<PepseTypes>, 'seed' | 'config'>,
    private readonly services: Services | undefined,
  ) {}

  announce(announcement: Announcement): void {
    // Under quick automatic play, more happens than can be shown.
    this.queue.value = [...this.queue.peek().slice(0, 2), announcement];
  }

  dismiss(): void {
    this.queue.value = this.queue.peek().slice(1);
  }

  async arriveAt({ stretch, region, giant, title }: Landmark, split?: Message): Promise<void> {
    const { run, services } = this;
    const found = { seed: run.seed, stretch, world: run.config.world, at: Date.now() };
    const isNew = services && (await unlessRefused(noteFind(services, found)));
    const place = LOOKS[region].title;
    const label = giant ? msg('{place}, a giant', { place }) : place;
    this.announce({ label, title, detail: split ?? (isNew ? msg('New in your journal') : undefined) });
  }
}
