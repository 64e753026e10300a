import { clamp, subtract, transformPoint, type Files, type Vec3 } from '../../core/base';
import type { SoundCue } from '../../core/model/scripts';
import type { Game } from '../../runtime/play';

/** Past this many at once, a new sound that does not loop is dropped. */
const MAX_VOICES = 48;

interface Voice {
  cue: SoundCue;
  readonly player: AudioBufferSourceNode;
  readonly gain: GainNode;
  readonly pan: StereoPannerNode;
  /** Where it was last, so that it rings on after its entity has gone. */
  position?: Vec3;
}

/** The volume and the pan, from -1 to 1, of a sound at an offset from the listener. */
export function heardFrom(
  { volume, range }: Pick<SoundCue, 'volume' | 'range'>,
  offset: Vec3 | undefined,
  right: Vec3,
): [gain: number, pan: number] {
  const loudest = clamp(volume, 0, 1);
  if (!offset || range <= 0) return [loudest, 0];
  const away = Math.hypot(...offset);
  const across = offset[0] * right[0] + offset[2] * right[2];
  return [loudest * Math.max(0, 1 - away / range) ** 2, (0.8 * across) / Math.max(away, 2)];
}

/** Plays a game's sounds, as the player hears them. */
export class Speakers {
  private context?: AudioContext;
  private readonly buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  private readonly voices = new Set<Voice>();

  constructor(
    private readonly game: Game,
    private readonly files: Files,
    private readonly warn: (message: string) => void,
  ) {}

  async play(cue: SoundCue): Promise<void> {
    const last = cue.source && [...this.voices].find((voice) => voice.cue.source === cue.source);
    if (cue.adjusts) {
      if (last) [last.cue, last.player.loop] = [cue, cue.loop];
      return;
    }
    if (last) this.silence(last);
    if (!cue.file || (!cue.loop && this.voices.size >= MAX_VOICES)) return;
    const context = (this.context ??= new AudioContext());
    const voice: Voice = {
      cue,
      player: new AudioBufferSourceNode(context, { loop: cue.loop }),
      gain: new GainNode(context, { gain: 0 }),
      pan: new StereoPannerNode(context),
    };
    this.locate(voice);
    this.voices.add(voice);
    if (!this.buffers.has(cue.file)) this.buffers.set(cue.file, this.decode(context, cue.file));
    const buffer = await this.buffers.get(cue.file);
    if (!buffer || !this.voices.has(voice)) return this.silence(voice);
    const { player, gain, pan } = voice;
    player.buffer = buffer;
    player.onended = () => this.silence(voice);
    player.connect(gain).connect(pan).connect(context.destination);
    player.start();
  }

  /** `right` is the camera's. While the game is halted, so are its sounds. */
  update(right: Vec3, isHalted: boolean): void {
    const { context, game } = this;
    if (!context) return;
    if (isHalted === (context.state === 'running'))
      void (isHalted ? context.suspend() : context.resume());
    for (const voice of this.voices) {
      // A jingle for winning rings out, and the wind stops.
      if (game.outcome && voice.cue.loop) this.silence(voice);
      this.locate(voice);
      const offset = voice.position && subtract(voice.position, game.player.feet);
      [voice.gain.gain.value, voice.pan.pan.value] = heardFrom(voice.cue, offset, right);
    }
  }

  dispose(): void {
    for (const voice of this.voices) this.silence(voice);
    void this.context?.close();
    this.context = undefined;
  }

  private locate(voice: Voice): void {
    const actor = this.game.world.actors.get(voice.cue.entity);
    if (actor) voice.position = transformPoint(actor.transform, voice.cue.offset ?? [0, 0, 0]);
  }

  private silence(voice: Voice): void {
    if (this.voices.delete(voice) && voice.player.buffer) voice.player.stop();
    voice.pan.disconnect();
  }

  private async decode(context: AudioContext, path: string): Promise<AudioBuffer | undefined> {
    const bytes = await this.files.read(path).catch(() => undefined);
    if (!bytes) return void this.warn(`The project has no sound "${path}".`);
    return context
      .decodeAudioData(bytes.slice().buffer)
      .catch(
        () => void this.warn(`${path} is damaged, or is not a .wav, .ogg, .mp3 or .flac file.`),
      );
  }
}
