import type { Contribution } from './contribution';

export const languageContribution: Contribution = {
  // As `json`, a level would lose its layout to format-on-save.
  languages: [
    {
      id: 'hillfort-level',
      aliases: ['Hillfort Level'],
      filenamePatterns: ['*.level.json'],
      configuration: './syntaxes/language-configuration.json',
    },
  ],
  grammars: [
    {
      language: 'hillfort-level',
      scopeName: 'source.json.hillfort',
      path: './syntaxes/hillfort.tmLanguage.json',
    },
  ],
};
