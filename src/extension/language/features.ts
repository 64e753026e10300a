import { command, type Feature } from '../services';
import { Server } from './client';
import { linkLevelViews } from './levelViews';

const languageServer: Feature = (services) => {
  const server = new Server(services.context);
  return [
    server,
    command('restartLanguageServer', () => server.restart()),
    ...linkLevelViews(services, server),
  ];
};

export const languageFeatures: readonly Feature[] = [languageServer];
