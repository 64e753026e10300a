import { command, type Feature } from '../services';
import { Server } from './client';
import { linkLevelViews } from './levelViews';
import { ProblemClicks } from './problemClicks';
import { TextPlaces } from './textPlaces';

const languageServer: Feature = (services) => {
  const [places, clicks] = [new TextPlaces(), new ProblemClicks()];
  const server = new Server(
    services.context,
    { ...places.middleware, ...clicks.middleware },
    services.editors.openings,
  );
  return [
    server,
    places,
    clicks,
    command('restartLanguageServer', () => server.restart()),
    ...linkLevelViews(services, server, clicks),
  ];
};

export const languageFeatures: readonly Feature[] = [languageServer];
