/** The last stage before the speakers. It keeps music and effects together from clipping. */
export function createLimiter(context: BaseAudioContext): AudioNode {
  const settings = { threshold: -8, knee: 2, ratio: 20, attack: 0.001, release: 0.12 };
  const limiter = new DynamicsCompressorNode(context, settings);
  limiter.connect(context.destination);
  return limiter;
}
