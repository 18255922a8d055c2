// The baseline that the service is compared with: Fastify parsing a JSON body and responding.
import { fastify } from 'fastify';

const app = fastify({ bodyLimit: 2 ** 26 }).post('/*', async () => ({ verdict: 'safe' }));
console.log(`Bare Fastify is running at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
