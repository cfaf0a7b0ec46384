/** Drawing without a GPU is most of what a test costs. At 15 frames a second a game still keeps real time. */
export function drawSparingly() {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = new Map();
  let [last, frames] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(++last, callback);
    return last;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  // In a held game the real frames carry no time, and only keep the picture and the page's effects going.
  window.passFrame = (now) => {
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  };
  request(function frame(now) {
    request(frame);
    if (frames++ % 4 === 0) window.passFrame(window.heldTime ?? now);
  });
}
