import { splitNames } from './program.js';

/** Their output names files or processes that exist. */
export const LISTING_PROGRAMS = new Set(
  splitNames(`ls dir tree du stat file eza exa lsd ps pgrep lsof top htop tasklist ss netstat jobs squeue nvidia-smi gpustat
    lsblk get-process get-disk get-volume`),
);

export const READ_ONLY_PROGRAMS = new Set([
  ...LISTING_PROGRAMS,
  ...splitNames(`whoami id groups date cal df free uptime uname hostname arch nproc lscpu sw_vers lsb_release ver
    systeminfo where whereis type hash test [ true false sleep wait exit return break continue shift basename dirname
    realpath readlink seq expr bc let yes clear cls export unset local declare readonly typeset shopt ulimit umask
    popd dirs getopts printenv locale tput stty man help tldr getent getconf ldd nm objdump otool readelf cloc tokei
    journalctl dmesg vmstat iostat last who w ifconfig ipconfig route traceroute tracert findstr fc pause title chcp
    setlocal endlocal goto pdfinfo identify ffprobe exiftool xmllint uuidgen disown bg fg pidof mdfind locate`),
]);

/** Compilers, test runners, linters and other developer tools, which change only the workspace. */
export const DEVELOPER_TOOLS = new Set(
  splitNames(`gcc g++ cc c++ clang clang++ clang-tidy cl ld as ar nvcc rustc rustup javac java jar kotlinc scalac sbt
    swift swiftc xcodebuild xcrun zig ghc cabal stack elixir erl rebar3 lua dart flutter cmake ctest ninja meson bazel
    bazelisk msbuild autoconf automake configure pkg-config gdb lldb valgrind perf hyperfine tsc tsgo vue-tsc vite
    webpack rollup esbuild parcel turbo nx lerna next nuxt nuxi astro ng expo react-scripts storybook tailwindcss
    nodemon concurrently serve http-server eslint oxlint stylelint markdownlint knip pylint flake8 mypy pyright ty
    bandit semgrep shellcheck hadolint yamllint actionlint golangci-lint staticcheck govulncheck gopls phpstan
    swiftlint checkstyle tflint sphinx-build sphinx-quickstart mkdocs hugo jekyll doxygen pandoc pdflatex xelatex
    latexmk bibtex typst quarto dot plantuml mmdc ffmpeg convert magick sips pdftotext pdftoppm qpdf gs tesseract
    libreoffice soffice jupyter jupyter-lab papermill streamlit uvicorn gunicorn flask celery tensorboard venv
    virtualenv activate deactivate pyenv nvm fnm asdf direnv corepack ensurepip py_compile compileall json.tool
    http.server cprofile timeit pdb build protoc buf ssh-agent ssh-add keytool codesign open xdg-open code explorer
    pbcopy pbpaste adb emulator iconv dos2unix split csplit patchelf strip sync mkfifo unzip unrar 7z zstd vim vi nano
    watchman sqlfluff dvc mlflow dbt`),
);

/** Tools that rewrite files without naming them. */
export const GENERATORS = new Set(
  splitNames(`prettier biome black ruff isort autopep8 yapf autoflake gofmt gofumpt goimports rustfmt clang-format
    rubocop swiftformat ktlint shfmt dprint sqlc mockgen openapi-generator pre-commit lint-staged`),
);

/** A project's own script with such a name is a build or a check. */
export const DEVELOPMENT_SCRIPT =
  /(?:^|[^a-z])(?:(?:run)?tests?|build|lint|check|format|fmt|bench\w*|compile|configure|dev|verify|validate|ci)(?![a-z])/i;
export const DEPLOYMENT_SCRIPT =
  /(?:^|[^a-z])(?:deploy|publish|release)(?![a-z]|[:_-](?:notes|check|dry|build))/i;
/** PowerShell's verbs for cmdlets that change nothing. */
export const READ_ONLY_CMDLET =
  /^(?:(?:get|test|select|measure|format|sort|group|compare|resolve|split|join|convert(?:to|from)?|write|read|find|search|show|wait|pop)-\w+|out-(?:string|null|host)|new-(?:object|timespan|guid)|start-sleep|import-(?:csv|module)|add-(?:type|member)|set-(?:strictmode|variable)|f[tlw]|gm|gcm|sls|measure|group)$/;

/** Their output may show that a copy or an archive is corrupt. */
export const VERIFIERS = new Set(splitNames('tar unzip gzip 7z zstd md5sum sha1sum sha256sum shasum'));
