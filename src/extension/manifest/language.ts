import { fileKinds, languageIdOf } from '../../core/review/context';
import { commandEntry, type Contribution } from './contribution';

const kinds = Object.values(fileKinds);
const IN_LEVEL_TEXT = 'editorLangId == hillfort-level && !activeCustomEditorId';
const revealInLevel = { command: 'hillfort.revealInLevel', when: IN_LEVEL_TEXT };

export const languageContribution: Contribution = {
  // As `json`, these would show each syntax error twice, and lose their layout to format-on-save.
  languages: kinds.map((kind) => ({
    id: languageIdOf(kind),
    aliases: [`Hillfort ${kind.title}`],
    [kind.pattern.startsWith('*') ? 'filenamePatterns' : 'filenames']: [kind.pattern],
    configuration: './syntaxes/language-configuration.json',
  })),
  grammars: [
    { scopeName: 'source.json.hillfort', path: './syntaxes/hillfort.tmLanguage.json' },
    ...kinds.map((kind) => ({
      language: languageIdOf(kind),
      scopeName: `source.json.hillfort.${kind.name}`,
      path: `./syntaxes/${kind.name}.tmLanguage.json`,
    })),
  ],
  configurationDefaults: Object.fromEntries(
    kinds.map((kind) => [
      `[${languageIdOf(kind)}]`,
      {
        'editor.quickSuggestions': { strings: true },
        'editor.wordBasedSuggestions': 'off',
        'editor.suggest.insertMode': 'replace',
        'editor.tabSize': 2,
        // The server marks packed sections as this kind of fold.
        'editor.foldingImportsByDefault': true,
      },
    ]),
  ),
  commands: [
    commandEntry('revealInLevel', 'Reveal in Level', 'target'),
    commandEntry('restartLanguageServer', 'Restart Language Server'),
  ],
  keybindings: [
    {
      ...revealInLevel,
      key: 'ctrl+alt+j',
      mac: 'cmd+alt+j',
      when: `${IN_LEVEL_TEXT} && editorTextFocus`,
    },
  ],
  menus: {
    commandPalette: [revealInLevel],
    'editor/context': [{ ...revealInLevel, group: 'navigation' }],
    'editor/title': [{ ...revealInLevel, group: 'navigation' }],
  },
};
