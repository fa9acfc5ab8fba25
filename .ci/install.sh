# How the scripts in this folder install what they need.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/maxtile-ci"

# For each COMMAND:PACKAGE, installs Debian's package unless the command is there.
debian() {
  local missing=() need
  for need in "$@"; do
    command -v "${need%%:*}" >/dev/null || missing+=("${need#*:}")
  done
  if ((${#missing[@]})); then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
  fi
}

# Installs conda-forge's packages in $tools/NAME, unless these very ones are there.
conda_forge() {
  local prefix="$tools/$1"
  shift
  if [[ "$(cat "$prefix/packages" 2>/dev/null)" != "$*" ]]; then
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" ||
      { echo "micromamba cannot install $*" >&2 && false; }
    echo "$*" >"$prefix/packages"
  fi
}
