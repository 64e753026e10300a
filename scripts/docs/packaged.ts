// The README as the .vsix has it. An extension's page in VS Code can follow no relative link and show
// no local image, so it gets a copy without them, and Open Manual shows one in which they work.

const RELATIVE_LINK = /(!?)\[([^\]]*)\]\((?!https?:|#)([^)]+)\)/g;

/** For the extension's page. */
export const withoutLinks = (readme: string): string =>
  readme
    .replace(RELATIVE_LINK, (_, image: string, words: string) => (image ? '' : words))
    .replace('## Manual\n', '$&\nRun **Hillfort: Open Manual** to read these pages.\n');

/** For dist/manual.md. A .vsix gives the licence file an extension. */
export const asManual = (readme: string): string =>
  readme.replace(RELATIVE_LINK, '$1[$2](../$3)').replace('(../LICENSE)', '(../LICENSE.txt)');
