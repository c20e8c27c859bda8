#!/bin/sh
# Runs problemtools' verifyproblem, with warnings as errors, on each problem package under examples/.
#
#   examples/verify-packages.sh [--install] [ARGUMENT…]
#
# --install first gets all that it needs on Debian: programs with apt-get, and problemtools with pip, into target/.
# Other arguments go to verifyproblem: `--parts config data validators submissions` needs only g++ and python3.
# The packages' output validators call `equiproof judge`. EQUIPROOF names the command; without it, cargo builds one.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
tools=$root/target/problemtools

if [ "${1-}" = --install ]; then
    shift
    as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        g++ python3-venv tidy dvisvgm ghostscript fonts-cmu fonts-noto-color-emoji lmodern \
        texlive-fonts-recommended texlive-latex-extra texlive-luatex texlive-plain-generic > /dev/null
    python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet --only-binary problemtools problemtools
fi
if ! verifyproblem=$(PATH=$tools/bin:$PATH; command -v verifyproblem); then
    echo "verifyproblem is not installed: run $0 --install" >&2
    exit 2
fi
if [ -z "${EQUIPROOF-}" ]; then
    cargo build --quiet --profile test --manifest-path "$root/Cargo.toml"
    EQUIPROOF=${CARGO_TARGET_DIR:-$root/target}/debug/equiproof
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin" "$scratch/problemtools"
cp "$(command -v "$EQUIPROOF")" "$scratch/bin/equiproof"
# problemtools runs Python submissions with PyPy unless it is told otherwise.
cat > "$scratch/problemtools/languages.yaml" <<'YAML'
python3:
    name: 'Python 3'
    compile: 'python3 -m py_compile {files}'
    run: 'python3 "{mainfile}"'
YAML
for config in "$root"/examples/*/problem.yaml; do
    PATH=$scratch/bin:$PATH XDG_CONFIG_HOME=$scratch "$verifyproblem" "$(dirname "$config")" --werror "$@"
done
