import { checkDiscard } from './git-hazards.js';
import { getOperands, getTexts, hasOption, indexByName, type Program } from './program.js';

/** Mercurial and Subversion print their status much as git does. */
export const VERSION_CONTROL_PROGRAMS = indexByName<Program>({
  'hg svn': ({ name, args, effects }) => {
    const [verb = '', ...paths] = getTexts(getOperands(args, /^-[rm]$/));
    if (/^st(?:atus)?$/.test(verb))
      effects.onSuccess((text) =>
        effects.workspace.tree.readOutput(
          text.replace(/^([MA]) +/gm, '$1 '),
          paths.length ? 'other' : 'status',
        ),
      );
    else if (verb === 'revert') checkDiscard(effects, paths.length ? paths : ['.']);
    else if (/^up(?:date)?$/.test(verb) && hasOption(args, /^-C$|^--clean$/)) checkDiscard(effects, ['.']);
    if (!/^(?:st|status|log|diff|info|cat|blame)$/.test(verb)) effects.addUnknownProgram(name);
  },
});
