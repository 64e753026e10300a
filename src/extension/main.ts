import * as vscode from 'vscode';
import { Editors } from './editors/editors';
import { features } from './features';
import { announcingRegistry } from './pluginNotices';
import { Projects } from './projects';
import type { Services } from './services';

/** Returns the services, so that the extension's own tests can drive it without a webview. */
export function activate(context: vscode.ExtensionContext): Services {
  const output = vscode.window.createOutputChannel('Hillfort', { log: true });
  const projects = new Projects(announcingRegistry(output));
  const editors = new Editors(context, projects, output);
  context.subscriptions.push(output, projects, editors);
  const services = { context, output, projects, editors };
  for (const register of features) context.subscriptions.push(...register(services));
  return services;
}
