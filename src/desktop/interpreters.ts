const interpreter =
  /^(python|pypy|perl|ruby|node|electron|java|gjs|mono|dotnet|lua|wish|php)(w|js|-console|-sgen)?[\d.]*(\.exe)?$/i;
const optionsWithValue =
  /^(-cp|-classpath|--class-path|--module-path|--add-opens|--add-exports|--add-modules|-W|-X|-I|-r|--require|--import)$/;

/** The script, module or class that tells one app on an interpreter from another. Undefined for other programs. */
export function scriptOf(programName: string, args: readonly string[]): string | undefined {
  if (!interpreter.test(programName)) return undefined;
  return args.find((argument, index) => !argument.startsWith("-") && !optionsWithValue.test(args[index - 1] ?? ""));
}
