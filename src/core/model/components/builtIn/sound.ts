import { Type, type TString } from '@sinclair/typebox';
import { Reference } from '../../../records/schema';
import { defineComponent } from '../componentType';

export const SOUND_EXTENSIONS = ['wav', 'ogg', 'mp3', 'flac'];

export const SoundFile = (): TString =>
  Reference('asset', {
    description: 'A .wav, .ogg, .mp3 or .flac file in the project.',
    widget: 'sound',
  });

export const sound = defineComponent({
  type: 'sound',
  description: 'Plays a sound file from where it is.',
  icon: 'unmute',
  fields: {
    file: Type.Optional(SoundFile()),
    volume: Type.Number({
      description: 'How loud it is up close.',
      minimum: 0,
      maximum: 1,
      default: 1,
      widget: 'slider',
    }),
    range: Type.Number({
      description: 'Where it has faded out. With 0 it is heard everywhere, as music is.',
      minimum: 0,
      default: 25,
      unit: 'm',
    }),
    loop: Type.Boolean({ description: 'Whether it repeats.', default: false }),
    autoplay: Type.Boolean({ description: 'Whether it starts by itself.', default: true }),
  },
  functions: ['play', 'stop'],
});
