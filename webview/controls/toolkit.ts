import {
  Checkbox,
  provideVSCodeDesignSystem,
  TextArea,
  TextField,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeDropdown,
  vsCodeLink,
  vsCodeOption,
  vsCodePanels,
  vsCodePanelTab,
  vsCodePanelView,
  vsCodeProgressRing,
  vsCodeTextArea,
  vsCodeTextField,
} from '@vscode/webview-ui-toolkit';
import type { FunctionComponent } from 'preact';
import './controls.css';

// On being shown, these replace their label with one such as "Text field".
for (const { prototype } of [Checkbox, TextArea, TextField]) {
  const connect = prototype.connectedCallback;
  prototype.connectedCallback = function (this: HTMLElement) {
    const label = this.getAttribute('aria-label');
    connect.call(this);
    if (label) this.setAttribute('aria-label', label);
  };
}

provideVSCodeDesignSystem().register(
  vsCodeButton(),
  vsCodeCheckbox(),
  vsCodeDropdown(),
  vsCodeLink(),
  vsCodeOption(),
  vsCodePanels(),
  vsCodePanelTab(),
  vsCodePanelView(),
  vsCodeProgressRing(),
  vsCodeTextArea(),
  vsCodeTextField(),
);

/** A custom element as a JSX tag. Its attributes are typed by the control that wraps it. */
const element = (name: string): FunctionComponent<Record<string, unknown>> =>
  `vscode-${name}` as unknown as FunctionComponent<Record<string, unknown>>;

export const Toolkit = {
  Button: element('button'),
  Checkbox: element('checkbox'),
  Dropdown: element('dropdown'),
  Link: element('link'),
  Option: element('option'),
  Panels: element('panels'),
  PanelTab: element('panel-tab'),
  PanelView: element('panel-view'),
  ProgressRing: element('progress-ring'),
  TextArea: element('text-area'),
  TextField: element('text-field'),
};

export type ValueElement = HTMLElement & { value: string };
