import type { Level } from '../../model/level/level';
import { diffDocs } from '../../records/change';
import type { Gesture, ToolContext } from './tool';

/** A gesture that previews a draft and commits that very draft. `advance` gives the next one. */
export function draftGesture<Input>(
  { level, preview, commit }: ToolContext,
  label: string,
  advance: (draft: Level, input: Input) => Level,
): Gesture<Input> {
  let draft = level;
  return {
    update: (input) => preview((draft = advance(draft, input))),
    end() {
      commit(diffDocs(label, level, draft));
      preview(undefined);
    },
    cancel: () => preview(undefined),
  };
}
