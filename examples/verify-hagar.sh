#!/bin/sh
# Runs problemtools' verifyproblem on the Hagar package, whose output validator is `equiproof judge`.
# Needs equiproof and verifyproblem (pip install problemtools) on the PATH, and these Debian packages:
#   g++ python3 tidy dvisvgm ghostscript fonts-cmu fonts-noto-color-emoji
#   texlive-fonts-recommended texlive-latex-extra texlive-luatex texlive-plain-generic
# Arguments go to verifyproblem: `--parts config data validators submissions` needs only g++ and python3.
set -eu
package=$(cd "$(dirname "$0")/hagar" && pwd)
equiproof answers hagar "$package/data"

# problemtools runs Python submissions with PyPy unless it is told otherwise.
config=$(mktemp -d)
trap 'rm -rf "$config"' EXIT
mkdir "$config/problemtools"
cat > "$config/problemtools/languages.yaml" <<'YAML'
python3:
    name: 'Python 3'
    compile: 'python3 -m py_compile {files}'
    run: 'python3 "{mainfile}"'
YAML
XDG_CONFIG_HOME=$config verifyproblem "$package" --werror "$@"
