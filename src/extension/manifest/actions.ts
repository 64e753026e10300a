import { actions, bindingOf, editorsOf } from '../../core/edit/actions';
import { commandEntry, inEditor, VIEW_HAS_FOCUS, type Contribution } from './contribution';

export const actionContribution: Contribution = {
  commands: actions.map(({ id, title, icon }) => commandEntry(id, title, icon)),
  keybindings: actions
    .filter(({ key }) => key !== undefined)
    .map((action) => ({
      command: `hillfort.${action.id}`,
      key: bindingOf(action, 'pc'),
      mac: bindingOf(action, 'mac'),
      when: `${inEditor(...editorsOf(action))} && ${VIEW_HAS_FOCUS}`,
    })),
  menus: {
    commandPalette: actions.map((action) => ({
      command: `hillfort.${action.id}`,
      when: inEditor(...editorsOf(action)),
    })),
  },
};
