import { commandEntry, type Contribution } from './contribution';

export const pluginContribution: Contribution = {
  commands: [
    commandEntry('newPlugin', 'New Plug-in…'),
    commandEntry('importWithPlugin', 'Import with a Plug-in…'),
  ],
};
