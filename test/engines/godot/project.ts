import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { debianProgram, godotPath } from '../../../scripts/tools/programs.mjs';
import { folderWith, writeFiles } from '../../support/files';

const SETTINGS = `config_version=5

[editor_plugins]
enabled=PackedStringArray("res://addons/hillfort/plugin.cfg")

[rendering]
renderer/rendering_method="gl_compatibility"
anti_aliasing/quality/msaa_3d=2
`;

const ANSWER = 'ANSWER ';

/** A Godot project with the add-on, whose settings and data stay out of the user's own. */
export class GodotProject {
  constructor(files = {}) {
    this.folder = folderWith({ 'project.godot': SETTINGS, ...files });
    const home = folderWith();
    this.env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    cpSync('engines/godot/addons', join(this.folder, 'addons'), { recursive: true });
    cpSync('test/engines/godot/probe.gd', join(this.folder, 'probe.gd'));
  }

  /** Lets the editor import what has changed, with the given files. Gives the errors that it prints. */
  import(files = {}) {
    writeFiles(this.folder, files);
    const { status, stderr } = spawnSync(godotPath(), ['--headless', '--import'], {
      cwd: this.folder,
      env: this.env,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    assert.equal(status, 0, stderr);
    return errorsIn(stderr);
  }

  /** Starts probe.gd. `ask` calls one of its methods, and fails once Godot has printed an error. */
  run({ draws = false, env = {} } = {}) {
    const screen = draws ? [debianProgram('xvfb', 'xvfb-run'), '--auto-servernum'] : [];
    const display = draws ? ['--audio-driver', 'Dummy'] : ['--headless'];
    const [program, ...args] = [...screen, godotPath(), ...display];
    const child = spawn(program, [...args, '--fixed-fps', '60', '--script', 'probe.gd'], {
      cwd: this.folder,
      env: { ...this.env, ...env },
    });
    const closed = once(child, 'close');
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    let printed = '';
    child.stderr.setEncoding('utf8').on('data', (text) => (printed += text));
    const send = (request) => child.stdin.write(`${JSON.stringify(request)}\n`);
    return {
      async ask(...request) {
        send(request);
        for (let line; !(line = await lines.next()).done;) {
          if (!line.value.startsWith(ANSWER)) continue;
          assert.equal(errorsIn(printed).length, 0, printed);
          return JSON.parse(line.value.slice(ANSWER.length));
        }
        assert.fail(`Godot has ended. ${printed}`);
      },
      async close() {
        if (child.exitCode === null) send(['quit']);
        await closed;
      },
    };
  }
}

const errorsIn = (printed) => printed.match(/^(SCRIPT |SHADER )?ERROR: .*(\n\s+at: .*)?/gm) ?? [];
