/** Loads an optional peer, and says what to install if it is missing. */
export async function importPeer<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_MODULE_NOT_FOUND' || !message.includes(`'${name}'`)) throw error;
    throw new Error(`This command needs a package that is not installed. Run:\n  npm install --save-dev ${name}`);
  }
}
