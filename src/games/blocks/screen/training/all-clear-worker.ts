import { findAllClear } from '../../coach/all-clear.ts';
import type { BlocksView } from '../../rules/view.ts';

self.addEventListener('message', ({ data }: MessageEvent<BlocksView>) => self.postMessage(findAllClear(data)));
