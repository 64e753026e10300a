import { readText } from '../../../base/files';
import { animator } from '../../../model/components/builtIn/animator';
import { script } from '../../../model/components/builtIn/script';
import { skeletalMesh } from '../../../model/components/builtIn/skeletalMesh';
import { scriptFormat } from '../../../model/nodes/nodeDoc';
import { playAnimation } from '../../../model/scripts/nodes/characters';
import { scriptPath } from '../../../model/scripts/scriptFiles';
import { textSetting } from '../../../model/scripts/scriptNode';
import { RecoveredText } from '../../../records/recovery/recoveredText';
import { costumeOf, modelFilesOf } from '../../../scene/characters/costume';
import { GAITS } from '../../../scene/characters/gaits';
import type { Archetype } from '../../../scene/entities/archetype';
import type { SceneEntity } from '../../../scene/entities/sceneEntity';
import type { ProjectContext } from '../../context/projectContext';
import type { ComponentTest } from '../findByComponent';
import type { Finding, Rule } from '../rule';
import type { Survey } from '../survey';

interface ClipUse {
  readonly clip: string;
  readonly component: string;
  /** The variable that names it, or else the script that plays it. */
  readonly variable?: string;
  readonly scriptName?: string;
}

/** `undefined` while it is being read, or if it cannot be, which other rules report. */
const clipsInModel = (context: ProjectContext, path: string): string[] | undefined =>
  context.ask(`clips ${path}`, undefined, async () => {
    const { clipNamesOf } = await import('../../../io/models/readModel');
    return clipNamesOf(context.project.files, path);
  });

/** The clips that a script plays on its own entity. */
const clipsInScript = (context: ProjectContext, name: string): string[] | undefined =>
  context.ask(`clips played ${name}`, [], async () => {
    const { files, catalog } = context.project;
    const { doc } = new RecoveredText(
      scriptFormat,
      await readText(files, scriptPath(catalog, name)),
    );
    const wired = new Set(
      [...doc.wires].flatMap(([, { to, input }]) => (input === 'in' ? [] : to)),
    );
    return [...doc.nodes].flatMap(([id, node]) =>
      node.type === playAnimation.type && !wired.has(id) ? textSetting(node, 'clip') : [],
    );
  });

const usesOf = (archetype: Archetype, context: ProjectContext): ClipUse[] =>
  [
    ...archetype
      .ofType(animator)
      .flatMap(({ id, fields }) =>
        GAITS.map((gait) => ({ clip: fields[gait], component: id, variable: gait })),
      ),
    ...archetype
      .ofType(skeletalMesh)
      .map(({ id, fields }) => ({ clip: fields.animation, component: id, variable: 'animation' })),
    ...archetype.ofType(script).flatMap(({ id, fields: { script: scriptName } }) =>
      ((scriptName && clipsInScript(context, scriptName)) || []).map((clip) => ({
        clip,
        component: id,
        scriptName,
      })),
    ),
  ].filter(({ clip }) => clip !== '');

function clipsOf(archetype: Archetype, { catalog, projectContext }: Survey): string[] | undefined {
  const lists = archetype.visuals('game').flatMap((look) => {
    const costume = costumeOf(catalog, look);
    return costume.isFigure
      ? [[...GAITS]]
      : modelFilesOf(costume).map((path) => clipsInModel(projectContext, path));
  });
  // Without a model here, the clips are those of a mesh in another engine.
  return lists.length > 0 && lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

const mayNameClips: ComponentTest = ({ type }) =>
  type === animator.type || type === skeletalMesh.type || type === script.type;

function missingOn({ id, record, source, archetype }: SceneEntity, survey: Survey): Finding[] {
  const uses = usesOf(archetype, survey.projectContext);
  const clips = uses.length > 0 ? clipsOf(archetype, survey) : undefined;
  if (!clips) return [];
  return uses
    .filter(({ clip }) => !clips.includes(clip))
    .map(({ clip, component, variable, scriptName }) => {
      const isStored = source.id === id && variable && record.components?.[component]?.[variable];
      const cause = scriptName ? `, which its script "${scriptName}" plays` : '';
      const choice = clips.length > 0 ? `Its clips are ${clips.join(', ')}.` : 'It has none.';
      return {
        message: `The model of ${record.name || id} has no clip "${clip}"${cause}. ${choice}`,
        at: { ...source, path: isStored ? ['components', component, variable] : [] },
        typo: isStored ? { word: clip, among: clips } : undefined,
      };
    });
}

export const missingClip: Rule = {
  id: 'missing-clip',
  description:
    "An animator, a skeletal mesh or Play Animation names a clip that the entity's model lacks.",
  severity: 'warning',
  check(_, survey) {
    // Once for each kind of entity, of which a level may have thousands.
    const kinds = new Map(survey.entitiesWith(mayNameClips).map((each) => [each.archetype, each]));
    return [...kinds.values()].flatMap((entity) => missingOn(entity, survey));
  },
};
