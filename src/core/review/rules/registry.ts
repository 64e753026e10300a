import type { Doc } from '../../records/change';
import { registryList, type RegistryList } from '../../base/registry';
import { badDeclaration, reservedName, unknownIcon } from './declarations/declarations';
import { requiredValue, wrongExtension } from './declarations/values';
import { badPrefab, missingPrefab, staleOverride } from './entities/prefabs';
import { badSolid, idleCutter, steepStairs } from './entities/solids';
import { hiddenBuiltIn } from './hiddenBuiltIn';
import { overBudget } from './overBudget';
import { badStep } from './playtests/badStep';
import { missingEntity } from './playtests/missingEntity';
import { missingLevel } from './playtests/missingLevel';
import { buriedStart } from './entities/buriedStart';
import { componentParent } from './entities/componentParent';
import { idleTrigger } from './entities/idleTrigger';
import { colliderWithoutLook, heavyCollider, meshOnRigidBody } from './entities/meshColliders';
import { noPlayerStart } from './entities/noPlayerStart';
import { submergedStart } from './entities/submergedStart';
import { unknownComponent } from './entities/unknownComponent';
import { graphDisagreement } from './graphNodes/graphDisagreement';
import { mixedLink } from './graphNodes/mixedLink';
import { openLoop } from './graphNodes/openLoop';
import { patrolThroughWall } from './graphNodes/patrolThroughWall';
import { patrolThroughWater } from './graphNodes/patrolThroughWater';
import { unknownGraphKind } from './graphNodes/unknownGraphKind';
import { badRow, emptyRow, strayGate } from './graphNodes/rows';
import { uphillRiver } from './graphNodes/uphillRiver';
import { missingClip } from './entities/missingClip';
import { missingDefinition } from './missingDefinition';
import { missingFile } from './missingFile';
import { missingMember } from './missingMember';
import { missingReference } from './missingReference';
import { missingScript } from './missingScript';
import { badWire } from './nodes/badWire';
import { dataCycle } from './nodes/dataCycle';
import { functionBody } from './nodes/functionBody';
import { gameVariableClash } from './nodes/gameVariableClash';
import { missingStart } from './nodes/missingStart';
import { unheardEvent } from './nodes/unheardEvent';
import { unknownNode } from './nodes/unknownNode';
import { unsentEvent } from './nodes/unsentEvent';
import { offMap } from './offMap';
import { parentCycle } from './parentCycle';
import { unreachableEntity } from './reachability/unreachableEntity';
import { unreachableNode } from './reachability/unreachableNode';
import type { Rule } from './rule';
import { idleScatter, oversizedScatter } from './scatterRules';
import { strayChunk } from './strayChunk';
import { unknownKey } from './unknownKey';
import { unknownRule } from './unknownRule';
import { unreadableModel } from './unreadableModel';
import { unresolvedConflict } from './unresolvedConflict';
import { weightlessGroup } from './weightlessGroup';
import { wrongProperty } from './wrongProperty';

export const rules: RegistryList<Rule<Doc>> = registryList<Rule<Doc>>('rules', ({ id }) => id, [
  unresolvedConflict,
  unknownKey,
  wrongProperty,
  requiredValue,
  wrongExtension,
  missingReference,
  missingDefinition,
  missingPrefab,
  badPrefab,
  staleOverride,
  missingScript,
  missingFile,
  missingMember,
  unreadableModel,
  missingClip,
  parentCycle,
  componentParent,
  unknownComponent,
  noPlayerStart,
  buriedStart,
  submergedStart,
  idleTrigger,
  badSolid,
  idleCutter,
  steepStairs,
  meshOnRigidBody,
  heavyCollider,
  colliderWithoutLook,
  offMap,
  weightlessGroup,
  oversizedScatter,
  idleScatter,
  strayChunk,
  unknownGraphKind,
  mixedLink,
  graphDisagreement,
  openLoop,
  uphillRiver,
  badRow,
  emptyRow,
  strayGate,
  patrolThroughWall,
  patrolThroughWater,
  unreachableNode,
  unreachableEntity,
  unknownNode,
  badWire,
  dataCycle,
  unheardEvent,
  unsentEvent,
  functionBody,
  gameVariableClash,
  missingStart,
  missingLevel,
  missingEntity,
  badStep,
  badDeclaration,
  reservedName,
  unknownIcon,
  overBudget,
  hiddenBuiltIn,
  unknownRule((registry) => [...rules(registry).keys()]),
]);
