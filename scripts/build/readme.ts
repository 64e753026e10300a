import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { asManual, withoutLinks } from '../docs/packaged';

const readme = readFileSync('README.md', 'utf8');
mkdirSync('dist', { recursive: true });
writeFileSync('dist/readme.md', withoutLinks(readme));
writeFileSync('dist/manual.md', asManual(readme));
