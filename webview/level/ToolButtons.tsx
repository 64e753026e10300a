import { Fragment, type VNode } from 'preact';
import { actionOf } from '../../src/core/edit/actions';
import { ActionButton } from '../shell/ActionButton';
import { isReadOnly } from '../shell/view';
import type { Mode } from './feature';

/** Each job's tools, in the toolbar's order. A tool that is not listed comes under Edit. */
const JOBS: Readonly<Record<string, readonly string[]>> = {
  Edit: ['tool.select', 'tool.ruler'],
  Land: ['tool.terrain', 'tool.filters'],
  Dress: ['tool.doodads'],
  Build: ['tool.place', 'tool.solid'],
  Logic: ['tool.graph', 'tool.path'],
};

/** "Terrain", of "Terrain Tool". */
const nameOf = (action: string): string => actionOf(action).title.split(' ')[0];

/** The tools, by name and grouped by job. */
export function ToolButtons({ modes, active }: { modes: readonly Mode[]; active: Mode }): VNode {
  const listed = Object.values(JOBS).flat();
  const others = modes.filter(({ action }) => !listed.includes(action));
  const toolsOf = (job: string): Mode[] => [
    ...JOBS[job].flatMap((id) => modes.filter(({ action }) => action === id)),
    ...(job === 'Edit' ? others : []),
  ];
  return (
    <>
      {Object.keys(JOBS).map((job) => (
        <div key={job} class="toolbar-group job" role="group" aria-label={job}>
          {toolsOf(job).map(({ action, Buttons }) => (
            <Fragment key={action}>
              <ActionButton
                id={action}
                label={nameOf(action)}
                pressed={action === active.action}
                disabled={isReadOnly.value && action !== active.action}
              />
              {Buttons && <Buttons />}
            </Fragment>
          ))}
        </div>
      ))}
    </>
  );
}
