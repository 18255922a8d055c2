/** Caches the last result, because each rule in turn computes the same value for one event. */
export function memoizeLast<Input extends object, Output>(compute: (input: Input) => Output) {
  let latest: { input: Input; output: Output } | undefined;
  return (input: Input): Output => {
    if (latest?.input !== input) latest = { input, output: compute(input) };
    return latest.output;
  };
}
