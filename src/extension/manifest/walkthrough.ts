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
    text: 'The Terrain tool (T) paints and floods water. The Graph tool (N) draws rivers and roads, click by click. Drag a road elsewhere, and the old ground comes back. Where it crosses water, it gets a bridge.',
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
    title: 'Debug it without saving',
    text: 'Press F9 on a node for a breakpoint, and F5 to play. The record button saves your run as a play-test, which then runs in the Test Explorer and in CI.',
    button: ['Play with the Debugger', 'debug'],
  },
  {
    id: 'build',
    title: 'Build a strongroom',
    text: 'With the Solid tool (Shift+B), drag a footprint, pull it up and click. Press **Hollow** to make it a room. For a doorway, drag a footprint on a wall and push it in.',
    button: ['Solid Tool', 'tool.solid'],
  },
  {
    id: 'guard',
    title: 'Post a guard who sees',
    text: 'Place a **sentry** in the camp. It notices the player, gives chase and searches. The tinted ground is where it would see you, so leave a way round.',
    button: ['Show Sight and Triggers', 'overlay.helpers'],
  },
  {
    id: 'key',
    title: 'Lock a door, and hide its key',
    text: 'Open the asset browser (Shift+Space). Drag a **lockedDoor** into the doorway, an **exit** into the room, and a **key** to where the sentry can see it. That key already fits that door.',
    button: ['Asset Browser', 'assets.toggle'],
  },
  {
    id: 'win',
    title: 'Play the mission, and win',
    text: 'Press Alt+P. WASD walks and Shift runs. Take the key with E, unlock the door with E, and walk into the exit. R starts again, with any edits that you have made.',
    button: ['Play', 'play'],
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
      description: 'Build a mission on an island, play it to a win, and merge it in Git.',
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
