#!/bin/sh
# Runs problemtools' verifyproblem on the Hagar package, whose output validator is `equiproof judge`.
# Needs equiproof, verifyproblem (pip install problemtools), g++, python3 and pdflatex on the PATH.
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
