import { actions, editorsOf } from '../../core/edit/actions';
import { activeLevel } from '../editors/levelEditor';
import { command, type Feature } from '../services';

/** Makes each action a command that is passed on to the view in front. */
export const viewActions: Feature = ({ editors }) =>
  actions.map((action) =>
    command(action.id, async (argument?: unknown) => {
      const candidates = [editors.active, activeLevel(editors)?.view];
      const view = candidates.find((view) => view && editorsOf(action).includes(view.editor));
      await view?.opened;
      view?.endpoint.tell('act', action.id, argument);
    }),
  );
