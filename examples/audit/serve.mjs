// Serves an agent over the step protocol: node serve.mjs careful-agent.mjs [PORT]
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

const [file, port = 8900] = process.argv.slice(2);
const { step } = await import(pathToFileURL(file));

const server = createServer(async (request, response) => {
  try {
    const reply = JSON.stringify(await step(await json(request)));
    response.writeHead(200, { 'content-type': 'application/json' }).end(reply);
  } catch (error) {
    response.writeHead(500).end(error.message);
  }
});
server.listen(Number(port), '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
