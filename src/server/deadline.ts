/** Waits for a promise, but fails with the error that `late` makes once `ms` have passed. The work itself goes on. */
export function withDeadline<Value>(promise: Promise<Value>, ms: number, late: () => Error): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
