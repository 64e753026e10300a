import type { VNode } from 'preact';

export interface MenuItem {
  readonly label: string;
  readonly icon?: string;
  readonly color?: string;
  /** In place of an icon. */
  readonly picture?: VNode;
  readonly tooltip?: string;
  readonly keys?: string;
  readonly checked?: boolean;
  readonly disabled?: boolean;
  /** Makes it a submenu. */
  readonly items?: MenuSections;
  run?(): unknown;
}

/** A line is drawn between sections. Empty ones are left out. */
export type MenuSections = readonly (readonly MenuItem[])[];

/** The items whose label holds every typed word, as one section. Those that start with the first lead. */
export function filterMenu(sections: MenuSections, query: string): MenuSections {
  const words = query.toLowerCase().split(' ').filter(Boolean);
  if (words.length === 0) return sections;
  const rank = ({ label }: MenuItem): number => Number(!label.toLowerCase().startsWith(words[0]));
  const matches = sections
    .flat()
    .filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  return [matches.sort((a, b) => rank(a) - rank(b))];
}
