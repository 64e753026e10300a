import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** A web server on loopback for the repository, with other folders at `/NAME/`. */
export async function serveFolders(folders = {}) {
  const server = createServer(({ url }, response) => {
    const [, first, ...rest] = decodeURIComponent(new URL(url, 'http://x').pathname).split('/');
    const path = join(folders[first] ?? first, ...rest);
    const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
    response.writeHead(isFile ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    });
    if (isFile) createReadStream(path).pipe(response);
    else response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** A page that keeps what it throws or logs as a warning or error, apart from the browser's own remarks. */
export async function openPage(browser, url, viewport) {
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => {
    const isRemark = /status of 404|GL Driver Message|KHR_parallel_shader_compile/.test(
      message.text(),
    );
    if (['error', 'warning'].includes(message.type()) && !isRemark) errors.push(message.text());
  });
  await page.goto(url);
  return { page, errors };
}

/** How far two pictures of one size are apart, as the mean difference of a colour, from 0 to 255. */
export async function differenceOf(a, b) {
  const { decode } = await import('fast-png');
  const [one, other] = [a, b].map((bytes) => decode(bytes));
  let sum = 0;
  for (let pixel = 0; pixel < one.width * one.height; pixel++)
    for (let channel = 0; channel < 3; channel++)
      sum += Math.abs(
        one.data[pixel * one.channels + channel] - other.data[pixel * other.channels + channel],
      );
  return sum / (3 * one.width * one.height);
}

export const pngOf = (dataUrl) => Buffer.from(dataUrl.split(',')[1], 'base64');
