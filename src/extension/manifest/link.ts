import { commandEntry, inEditor, type Contribution } from './contribution';

const [inLevel, isLinked] = [inEditor('level'), 'hillfort.isLinked'];

export const linkContribution: Contribution = {
  commands: [
    commandEntry('startLink', 'Start the Live Link on This Level', 'broadcast'),
    commandEntry('stopLink', 'Stop the Live Link', 'debug-disconnect'),
    commandEntry('copyLinkAddress', "Copy the Live Link's Address", 'copy'),
  ],
  menus: {
    commandPalette: [
      { command: 'hillfort.startLink', when: inLevel },
      { command: 'hillfort.stopLink', when: isLinked },
      { command: 'hillfort.copyLinkAddress', when: `${inLevel} || ${isLinked}` },
    ],
    'editor/title/run': [
      { command: 'hillfort.startLink', when: `${inLevel} && !${isLinked}`, group: 'navigation@3' },
      { command: 'hillfort.stopLink', when: `${inLevel} && ${isLinked}`, group: 'navigation@3' },
    ],
  },
};
