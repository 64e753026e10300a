import type { Contribution } from './contribution';

interface Step {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** A command that begins the step, and whose use ticks it off. */
  readonly button: readonly [label: string, command: string];
}

const STEPS: readonly Step[] = [
  {
    id: 'island',
    title: 'Make an island',
    text: 'Open an empty folder, create a flat level and add the starter assets. Then press Shift+T for the filters, and apply **Generate**, **Erode** and **Cliffs**.',
    button: ['New Level', 'newLevel'],
  },
  {
    id: 'water',
    title: 'Add a lake, a river and a road',
    text: 'The Terrain tool (T) paints and floods water. The Graph tool (N) draws rivers and roads, click by click. Drag a road elsewhere, and the old ground comes back.',
    button: ['Graph Tool', 'tool.graph'],
  },
  {
    id: 'forest',
    title: 'Paint a forest',
    text: 'Make doodads from your own models, or use the starters. Paint a mask over the camp, set it to **Protects**, and paint a weighted group with the Doodads tool (B).',
    button: ['Doodads Tool', 'tool.doodads'],
  },
  {
    id: 'camp',
    title: 'Build the camp',
    text: "Draw a wall and a patrol with the Graph tool. Place towers, a gate, a plate and guards with the Place tool (O). A guard's **Start** picks its patrol.",
    button: ['Place Tool', 'tool.place'],
  },
  {
    id: 'script',
    title: 'Script the gate',
    text: 'Select the plate and give it a script. Wire **On Trigger Enter** to **Call Mover: Open**, with **Find by Name** as its target. The Lighting tab sets the time of day.',
    button: ['New Script', 'newScript'],
  },
  {
    id: 'play',
    title: 'Play without saving',
    text: 'Press F9 on a node for a breakpoint, and F5 to play. The record button saves your run as a play-test, which then runs in the Test Explorer and in CI.',
    button: ['Play', 'debug'],
  },
  {
    id: 'text',
    title: 'Edit it as text',
    text: 'A level is JSON that is checked as you type. The view follows the text, and Ctrl+. offers a fix for a mistake.',
    button: ['Show in Text', 'showInText'],
  },
  {
    id: 'git',
    title: 'Review and merge in Git',
    text: 'Set up Git once, and branches merge thing by thing. Source Control shows a change in 3D, and **Resolve in Level** settles what is left.',
    button: ['Set Up Git', 'gitSetup'],
  },
  {
    id: 'share',
    title: 'Bake and share',
    text: '**Bake Level** writes the binary that your engine loads. **Pack** zips the level with all that it uses, for someone else to unpack and play.',
    button: ['Pack Level', 'packLevel'],
  },
];

export const walkthroughContribution: Contribution = {
  walkthroughs: [
    {
      id: 'start',
      title: 'Get Started with Hillfort',
      description: 'Build, play and merge an island outpost.',
      steps: STEPS.map(({ id, title, text, button: [label, command] }) => ({
        id,
        title,
        description: `${text}\n[${label}](command:hillfort.${command})`,
        media: { image: `media/steps/${id}.jpg`, altText: title },
        completionEvents: [`onCommand:hillfort.${command}`],
      })),
    },
  ],
};
