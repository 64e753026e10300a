// Writes the XML Schema of editor.xml and engine.xml.
import { mkdirSync, writeFileSync } from 'node:fs';
import { libraryXsd } from '../../src/core/io/library/xsd';

mkdirSync('schemas', { recursive: true });
writeFileSync('schemas/library.xsd', libraryXsd());
