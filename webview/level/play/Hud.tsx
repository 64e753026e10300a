import type { VNode } from 'preact';
import { Button, Icon, Spinner } from '../../controls/Button';
import { actionTooltip } from '../../shell/ActionButton';
import { act } from '../../shell/view';
import type { PlayController } from './controller';
import type { Status } from './session';
import './play.css';

const clockFace = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function Ending({
  status: { outcome, verdict },
  watching,
}: {
  status: Status;
  watching: boolean;
}): VNode | null {
  if (watching ? !verdict : !outcome) return null;
  const good = verdict?.passed ?? outcome!.result === 'won';
  const title = verdict ? `Play-test ${good ? 'passed' : 'failed'}` : good ? 'You won' : 'You lost';
  const button = (id: string, label: string): VNode => (
    <Button tooltip={actionTooltip(id)} primary={id === 'play.restart'} onClick={() => act(id)}>
      {label}
    </Button>
  );
  return (
    <div class={`hud-ending ${good ? 'good' : 'bad'}`} role="alert">
      <h1>{title}</h1>
      <p>{verdict ? verdict.message : outcome!.message}</p>
      <div class="row wrap">
        {button('play.restart', 'Play Again')}
        {!watching && button('play.saveRecording', 'Save as Play-Test')}
        {button('play', 'Back to Editing')}
      </div>
    </div>
  );
}

function Objectives({ objectives }: Status): VNode {
  return (
    <ul class="hud-objectives" aria-label="Objectives" hidden={objectives.length === 0}>
      {objectives.map(({ text, isDone }, index) => (
        <li key={index} class={isDone ? 'done' : ''}>
          <Icon name={isDone ? 'pass-filled' : 'circle-large-outline'} />
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}

/** The health, the clock, the objectives, the prompt, the messages and the ending, over the game. */
export function Hud({ play }: { play: PlayController }): VNode | null {
  if (!play.isPlaying) return null;
  const session = play.session.value;
  const status = session?.status.value;
  if (!status)
    return (
      <div class="hud loading">
        <Spinner />
      </div>
    );
  return (
    <div class="hud">
      <div class="hud-top">
        <span class="hud-chip" role="meter" aria-label="Health" aria-valuenow={status.health}>
          <Icon name="heart-filled" />
          <span class="hud-health">
            <span style={{ width: `${status.health}%` }} />
          </span>
        </span>
        {status.halt && <span class="hud-chip halt">{status.halt}</span>}
        <span
          class={`hud-chip clock ${status.countsDown && status.clock <= 10 ? 'urgent' : ''}`}
          role="timer"
        >
          <Icon name={status.countsDown ? 'watch' : 'history'} />
          {clockFace(status.clock)}
        </span>
      </div>
      <Objectives {...status} />
      <Ending status={status} watching={session.request.playtest !== undefined} />
      <div class="hud-messages" role="status">
        {status.prompt !== undefined && (
          <p class="hud-prompt">
            <kbd>E</kbd>
            {status.prompt}
          </p>
        )}
        {status.messages.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </div>
  );
}
