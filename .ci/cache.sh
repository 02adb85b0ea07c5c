# Sourced by the checks. What they download is kept outside the checkout, under a name that changes with its pins.
cache="${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/gate-ci"

# cached NAME INSTALL FILE... prints a folder in which INSTALL has been run, once, beside copies of the files.
cached() {
  local install=$2 dir
  dir="$cache/$1-$(cat "${@:3}" | cksum | cut -d' ' -f1)"
  if [ ! -e "$dir/.installed" ]; then
    rm -rf "$dir" && mkdir -p "$dir" && cp "${@:3}" "$dir" && (cd "$dir" && "$install" >&2) && touch "$dir/.installed" || return
  fi
  echo "$dir"
}

from_npm() { npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error; }

from_pypi() { python3 -m venv venv && cat ./*.txt | venv/bin/pip install --quiet --disable-pip-version-check -r /dev/stdin; }

# python_env prints the environment that has the linters and the packages of the Python examples.
python_env() {
  local dir
  dir=$(cached python from_pypi .ci/linters.txt docs/examples/python/requirements.txt) && echo "$dir/venv"
}
