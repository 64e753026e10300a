import type { XmlElement } from '../xml/xml';

/** The `<attribute>` child of a node or component. */
export const attributeElement = ({ children }: XmlElement, name: string): XmlElement | undefined =>
  children.find((child) => child.name === 'attribute' && child.attributes.get('name') === name);

export const textOf = (owner: XmlElement, name: string): string | undefined =>
  attributeElement(owner, name)?.attributes.get('value')?.trim();

/** Empty if the attribute is absent, and with NaN for a word that is not a number. */
export const numbersOf = (owner: XmlElement, name: string): number[] =>
  textOf(owner, name)?.split(/\s+/).filter(Boolean).map(Number) ?? [];

/** The paths in `Model;path` or `Material;a;b`. Some may be empty. */
export const resourcesOf = (owner: XmlElement, name: string): string[] =>
  textOf(owner, name)?.split(';').slice(1) ?? [];

/** "#rrggbb" for channels from 0 to 1. */
export const hexOf = ([red = 1, green = 1, blue = 1]: readonly number[]): string =>
  `#${[red, green, blue]
    .map((value) =>
      Math.round(Math.min(Math.max(value || 0, 0), 1) * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
