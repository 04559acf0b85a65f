// The rig as it is, and the rig of a copy of the project in which a bug has been planted.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from './stage.js';

const program = 'build/release/bin/undercooked-rig';

/** Gives `rig(folder, code, ...words)`, which runs it there, checks its exit code and returns what it printed. */
function runnerOf(path) {
  return (cwd, code, ...words) => {
    const { status, stdout, stderr } = spawnSync(path, words, { cwd, encoding: 'utf8', maxBuffer: 1 << 26 });
    assert.equal(status, code, stdout + stderr);
    return stdout;
  };
}

export const soundRig = runnerOf(projectPath(program));

/** The copy keeps its build from run to run, and the compiler's cache serves all that the patch leaves alone. */
export function plantedRig(mutant) {
  const cwd = projectPath('build/planted');
  const env = { ...process.env, GIT_CEILING_DIRECTORIES: projectPath('build') };
  const run = (command, ...words) => execFileSync(command, words, { cwd, env, encoding: 'utf8' });
  for (const name of readdirSync(projectPath('.'))) {
    if (!/^(\.|build|node_modules$|failures$)/.test(name)) {
      rmSync(join(cwd, name), { recursive: true, force: true });
      cpSync(projectPath(name), join(cwd, name), { recursive: true, preserveTimestamps: true });
    }
  }
  run('git', 'apply', '--unidiff-zero', '--ignore-whitespace', projectPath(`fuzz/mutants/${mutant}.patch`));
  if (!existsSync(join(cwd, 'build/release/build.ninja'))) {
    run('cmake', '--preset', 'release');
  }
  run('cmake', '--build', 'build/release', '--target', 'undercooked-rig');
  return runnerOf(join(cwd, program));
}
