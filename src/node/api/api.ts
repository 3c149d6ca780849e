/** `/api` and `/healthz`: the limits, the log and the refusals that all routes share. */
import { getRequestListener } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { routePath } from 'hono/route';
import type { RequestListener } from 'node:http';
import { Histogram } from 'prom-client';
import { FAULTS } from '../../net/api.ts';
import { ApiError, causeOf } from '../faults.ts';
import { addGauge } from '../hosting/metrics.ts';
import type { Services } from '../hosting/services.ts';
import { arenaRoutes } from './arena-routes.ts';
import { boardRoutes } from './board-routes.ts';
import type { Env } from './context.ts';
import { healthOf } from './health.ts';
import type { Provers } from './provers.ts';

export const API_PATH = /^\/(api\/|healthz(\?|$))/;
const RETRY_SECONDS = 5;

/** The database is all that a route waits for, so what is no slip of the code's own is the database's. */
function apiErrorOf(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  return error instanceof TypeError || error instanceof RangeError
    ? new ApiError('broken', 'the server has a fault')
    : new ApiError('database-away', 'the database did not answer', RETRY_SECONDS);
}

function observing({ log, metrics }: Services): MiddlewareHandler<Env> {
  const seconds = new Histogram({
    name: 'holdout_request_seconds',
    help: 'Requests to /api, by route and by their fault or "ok"',
    labelNames: ['route', 'result'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30],
    registers: [metrics],
  });
  return async (context, next) => {
    const stop = seconds.startTimer();
    await next();
    const { error, req, res } = context;
    // The route's pattern, not its address, in which a careless script may have put a key.
    const route = `${req.method} ${routePath(context, -1)}`;
    const result = !error ? 'ok' : apiErrorOf(error).fault;
    const ms = Math.round(1000 * stop({ route, result }));
    const line = { route, status: res.status, result, ms, player: context.get('player') };
    if (res.status >= 500) log.error({ ...line, cause: causeOf(error) }, 'request failed');
    else log[req.method === 'GET' || result === 'too-many' ? 'debug' : 'info'](line, 'request');
  };
}

function admitting({ database, limits, log }: Services, provers: Provers): MiddlewareHandler<Env> {
  let hasWarned = false;
  return async (context, next) => {
    const { incoming } = context.env;
    if (!hasWarned && limits.isBehindUnknownProxy(incoming)) {
      hasWarned = true;
      log.warn(
        'a request came through a proxy: name it in --trust-proxy, or all its players share one limit',
      );
    }
    const address = limits.addressOf(incoming);
    await limits.spend('requests', address);
    if (!database) throw new ApiError('no-database', 'this server keeps no boards');
    context.set('db', database);
    context.set('provers', provers);
    context.set('limits', limits);
    context.set('address', address);
    await next();
  };
}

export function apiListener(services: Services, provers: Provers): RequestListener {
  addGauge(services.metrics, 'holdout_proofs_waiting', 'Runs in the provers’ queue', () => provers.waiting);
  const app = new Hono<Env>();
  app.use(async (context, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    await next();
  });
  const partsAway = healthOf(services.checks);
  app.get('/healthz', async (context) => {
    const away = await partsAway();
    return context.json({ ok: away.length === 0, away }, away.length === 0 ? 200 : 503);
  });
  // Any copy of the app may ask: a key is sent on purpose, never as a cookie.
  app.use(
    '/api/*',
    cors({ exposeHeaders: ['Retry-After'], maxAge: 7200 }),
    observing(services),
    admitting(services, provers),
  );
  app.route('/api', boardRoutes);
  app.route('/api', arenaRoutes);
  app.notFound(() => {
    throw new ApiError('not-found', 'there is no such route');
  });
  app.onError((error, context) => {
    const { fault, message, retrySeconds } = apiErrorOf(error);
    if (retrySeconds) context.header('Retry-After', String(retrySeconds));
    return context.json({ fault, message }, FAULTS[fault]);
  });
  const listener = getRequestListener(app.fetch);
  return (request, response) => void listener(request, response);
}
