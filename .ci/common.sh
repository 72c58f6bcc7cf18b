# What the with-* scripts share. Each sources it with its own arguments.

if (($# == 0)); then
  echo "usage: $0 COMMAND [ARGUMENT...]" >&2
  exit 2
fi

cache=${XDG_CACHE_HOME:-$HOME/.cache}/coax

# Signals end the script through its EXIT trap, which stops its servers.
trap 'exit 130' INT
trap 'exit 143' TERM

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

from_debian() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$1" >&2
}

# Prints the path of a file in a package, which it installs if the file is not there.
from_conda_forge() {
  local package=$1 prefix=$cache/${1/=/-} file=$2
  if [[ ! -e $prefix/$file ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "$package is missing, and so is micromamba, which would install it. See the top of $0." >&2
      return 1
    fi
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$package" >&2 || return
  fi
  echo "$prefix/$file"
}

# Any local user can reach a loopback port, so servers get a password.
new_password() {
  od -An -N16 -tx1 /dev/urandom | tr -d ' \n'
}
