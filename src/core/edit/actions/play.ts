import { inGroup, type Action } from './action';

export const playActions: readonly Action[] = inGroup('Play', [
  { id: 'play', title: 'Play or Stop', icon: 'play', key: 'alt+p', editors: ['level', 'nodes'] },
  { id: 'play.fromCursor', title: 'Play from Here', icon: 'location', key: 'shift+alt+p' },
  { id: 'play.pause', title: 'Pause or Resume Play', icon: 'debug-pause', viewKey: 'p' },
  { id: 'play.step', title: 'Step One Tick', icon: 'debug-step-over', viewKey: '.' },
  { id: 'play.slower', title: 'Play Slower', icon: 'remove', viewKey: '-' },
  { id: 'play.faster', title: 'Play Faster', icon: 'add', viewKey: '=' },
  { id: 'play.restart', title: 'Restart Play', icon: 'debug-restart', viewKey: 'r' },
  { id: 'play.camera', title: 'Switch Play Camera', icon: 'device-camera-video', viewKey: 'c' },
  { id: 'play.helpers', title: 'Show Graphs and Triggers in Play', icon: 'eye', viewKey: 'h' },
  { id: 'play.saveRecording', title: 'Save Run as Play-Test…', icon: 'record' },
  { id: 'play.trail', title: "Show or Hide the Player's Trail", icon: 'milestone' },
  { id: 'link.launchFromCursor', title: 'Launch Your Game from Here', icon: 'rocket' },
  { id: 'link.goToPlayer', title: "Go to the Linked Game's Player", icon: 'person' },
  {
    id: 'toggleBreakpoint',
    title: 'Toggle Breakpoint on Node',
    icon: 'debug-breakpoint',
    key: 'f9',
    editors: ['nodes'],
  },
]);
