// What Prometheus can read at /metrics. No label holds a name, a code or an id.
import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Rooms } from './rooms/rooms.ts';
import type { Verifier } from './verifier.ts';

export function metricsRoutes(rooms: Rooms, verifier: Verifier): Hono {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: 'recade_request_duration_seconds',
    help: 'The time taken to answer requests under api/v1.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers,
  });
  const connections = new Gauge({ name: 'recade_room_connections', help: 'Open WebSockets of rooms.', registers });
  const verifying = new Gauge({
    name: 'recade_runs_in_verification',
    help: 'Runs being replayed, or waiting.',
    registers,
  });
  return new Hono()
    .use('/api/v1/*', async (context, next) => {
      const stop = requests.startTimer();
      await next();
      stop({ method: context.req.method, route: routePath(context), status: context.res.status });
    })
    .get('/metrics', async (context) => {
      connections.set(rooms.connections);
      verifying.set(verifier.admitted);
      return context.body(await register.metrics(), 200, { 'Content-Type': register.contentType });
    });
}
