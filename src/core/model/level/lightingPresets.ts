import type { Environment } from './environment';

export interface LightingPreset {
  readonly title: string;
  /** What it leaves out is default. */
  readonly environment: Environment;
}

export const lightingPresets: readonly LightingPreset[] = [
  { title: 'Day', environment: {} },
  {
    title: 'Morning',
    environment: {
      frontColor: '#ffe2b8',
      frontBrightness: 3.2,
      frontAzimuth: 105,
      frontElevation: 22,
      backAzimuth: 290,
      ambientColor: '#c9d8f5',
      ambientBrightness: 1.2,
      fogColor: '#f1e4d6',
      fogDistance: 40,
      fogAttenuation: 0.09,
      skyTop: '#6ba3e0',
      skyHorizon: '#f8e6cf',
    },
  },
  {
    title: 'Sunset',
    environment: {
      frontColor: '#ffa35c',
      frontBrightness: 4.2,
      frontAzimuth: 275,
      frontElevation: 14,
      backColor: '#8f8cf0',
      backBrightness: 0.7,
      backAzimuth: 95,
      ambientColor: '#c9a9d1',
      ambientBrightness: 1.05,
      fogColor: '#f0b088',
      fogDistance: 100,
      fogAttenuation: 0.07,
      skyTop: '#45509c',
      skyHorizon: '#ffb070',
    },
  },
  {
    title: 'Overcast',
    environment: {
      frontColor: '#e8edf2',
      frontBrightness: 0.7,
      frontElevation: 60,
      backColor: '#c5ced9',
      backBrightness: 0.3,
      ambientColor: '#d5dbe3',
      ambientBrightness: 2,
      fogColor: '#bcc4cc',
      fogDistance: 30,
      fogAttenuation: 0.12,
      skyTop: '#8794a3',
      skyHorizon: '#bcc4cc',
    },
  },
  {
    title: 'Mist',
    environment: {
      frontColor: '#fff6e0',
      frontBrightness: 1.4,
      frontElevation: 28,
      ambientColor: '#d6e2e0',
      ambientBrightness: 1.7,
      fogColor: '#d9e2df',
      fogDistance: 5,
      fogAttenuation: 0.6,
      skyTop: '#b3c6cf',
      skyHorizon: '#d9e2df',
    },
  },
  {
    title: 'Night',
    environment: {
      frontColor: '#a8c2ff',
      frontBrightness: 0.9,
      frontAzimuth: 140,
      frontElevation: 45,
      backColor: '#4a5fa8',
      backBrightness: 0.25,
      backAzimuth: 320,
      ambientColor: '#5a6ca8',
      ambientBrightness: 0.8,
      fogColor: '#16203c',
      fogDistance: 60,
      fogAttenuation: 0.1,
      skyTop: '#050818',
      skyHorizon: '#1d2b50',
    },
  },
];
