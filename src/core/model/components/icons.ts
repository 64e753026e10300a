import codicons from '@vscode/codicons/src/template/mapping.json';

/** What a component type's `icon` may be. */
export const ICON_NAMES: readonly string[] = /* @__PURE__ */ Object.values(codicons).flat().sort();
