import type { Document, Node } from '@gltf-transform/core';
import { InputError } from '../../base/errors';
import { scaled } from '../../base/math/transform';
import type { ModelNode } from '../../edit/kits/split';
import type { NodeChoice } from '../../model/components/nodeChoice';
import { shownNodes } from './restPose';

const MAX_LISTED = 12;

/** Gives each node a name of its own, in the file's order: "door", "door 2", and "node" for none. */
export function nameNodes(document: Document): Map<string, Node> {
  const nodes = document.getRoot().listNodes();
  const written = new Set(nodes.map((node) => node.getName()));
  const [named, lastNumbers] = [new Map<string, Node>(), new Map<string, number>()];
  for (const node of nodes) {
    const stem = node.getName() || 'node';
    let name = stem;
    while (named.has(name) || (name !== node.getName() && written.has(name))) {
      lastNumbers.set(stem, (lastNumbers.get(stem) ?? 1) + 1);
      name = `${stem} ${lastNumbers.get(stem)}`;
    }
    named.set(name, node);
  }
  return named;
}

/** The collision nodes that are named after a node, wherever in the model they are. */
function collisionNodesOf(document: Document, owner: Node): Node[] {
  const name = owner.getName();
  const isOwned = (other: string): boolean =>
    [other, other.replace(/_\d+$/, '')].includes(`UCX_${name}`) ||
    other.replace(/-(conv)?colonly$/, '\n') === `${name}\n`;
  return document
    .getRoot()
    .listNodes()
    .filter((node) => isOwned(node.getName()));
}

/** Cuts a model down to the chosen nodes. One used alone keeps its turn and size, about its pivot. */
export function keepNodes(document: Document, { node, omit = [] }: NodeChoice): void {
  const named = nameNodes(document);
  const withCollision = (name: string): Node[] => {
    const found = named.get(name);
    if (found) return [found, ...collisionNodesOf(document, found)];
    const names = [...named.keys()].slice(0, MAX_LISTED).join(', ');
    const more = named.size > MAX_LISTED ? ' and more' : '';
    throw new InputError(`It has no node "${name}". Its nodes are: ${names}${more}.`);
  };
  const [kept, omitted] = [
    node === undefined ? [] : withCollision(node),
    omit.flatMap(withCollision),
  ];
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  if (kept.length > 0) {
    const pivot = document.createNode().setTranslation(scaled(kept[0].getWorldTranslation(), -1));
    const matrices = kept.map((each) => each.getWorldMatrix());
    kept.forEach((each, at) => pivot.addChild(each.setMatrix(matrices[at])));
    for (const child of scene.listChildren()) scene.removeChild(child);
    scene.addChild(pivot);
  }
  for (const each of omitted) {
    each.getParentNode()?.removeChild(each);
    scene.removeChild(each);
  }
}

/** The nodes that draw something, each before its children. A skinned mesh has no pivot of its own. */
export function drawnNodes(document: Document): ModelNode[] {
  const names = new Map([...nameNodes(document)].map(([name, node]) => [node, name]));
  const drawn = new Set(shownNodes(document).filter((node) => node.getMesh() && !node.getSkin()));
  return [...drawn].map((node) => {
    let parent = node.getParentNode();
    while (parent && !drawn.has(parent)) parent = parent.getParentNode();
    return {
      name: names.get(node)!,
      parent: parent ? names.get(parent) : undefined,
      pivot: node.getWorldTranslation(),
    };
  });
}
