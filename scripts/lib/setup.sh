# Shared by the scripts, which set `root` first: installs what is missing, and builds.

say() { echo "==> $*" >&2; }
die() {
  echo "error: $*" >&2
  exit 1
}

has_program() { command -v "$1" >/dev/null; }
has_header() { echo "#include <$1>" | "${CXX:-c++}" -xc++ -E - &>/dev/null; }
has_library() { PATH=$PATH:/sbin ldconfig -p | grep -F "$1" >/dev/null; }

find_nvcc() {
  PATH="${CUDA_PATH:+$CUDA_PATH/bin:}${CUDA_HOME:+$CUDA_HOME/bin:}$PATH:/usr/local/cuda/bin" \
    command -v "${CUDACXX:-nvcc}"
}

# Whether what a Debian package provides is here, however it was installed.
is_provided() {
  case $1 in
    g++) has_program "${CXX:-c++}" ;;
    ninja-build) has_program ninja ;;
    libgtest-dev) has_header gtest/gtest.h ;;
    libyaml-cpp-dev) has_header yaml-cpp/yaml.h ;;
    libopenblas0) has_library libopenblas.so.0 ;;
    openmpi-bin) has_program mpirun && has_library libmpi.so.40 ;;
    libkissfft-dev) has_header kissfft/kissfft.hh ;;
    python3-venv) python3 -c 'import ensurepip, venv' 2>/dev/null ;;
    *) has_program "$1" ;;
  esac
}

ensure_system_packages() {
  local package missing=() as_root=(env)
  for package in "$@"; do
    is_provided "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  has_program apt-get || die "install your system's equivalents of the Debian packages ${missing[*]}"
  local advice="as root, run: apt-get install ${missing[*]}"
  if ((EUID != 0)); then
    has_program sudo || die "packages are missing, and there is no sudo; $advice"
    as_root=(sudo env)
  fi
  say "Installing with apt: ${missing[*]}"
  local apt=("${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One unreachable source fails the update, yet the others may have what is needed.
  "${apt[@]}" update || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 ||
    die "the installation failed; $advice"
}

project_python() {
  if [[ -n ${OPS_PYTHON:-} ]]; then
    echo "$OPS_PYTHON"
  elif [[ -x $root/.venv/bin/python ]]; then
    echo "$root/.venv/bin/python"
  else
    echo python3
  fi
}

# usage: missing_python_packages PYTHON PACKAGE...
missing_python_packages() {
  "$1" - "${@:2}" <<'END'
import sys

if sys.version_info < (3, 11):
    sys.exit(f"error: {sys.executable} is older than Python 3.11; set OPS_PYTHON to a newer one")

from importlib import metadata

print(*(name for name in sys.argv[1:] if not any(metadata.distributions(name=name))))
END
}

# usage: ensure_environment FOLDER [OPTION_OF_VENV...]
ensure_environment() {
  "$1/bin/python" -m pip --version &>/dev/null && return
  ensure_system_packages python3 python3-venv
  say "Creating a Python environment in $1"
  python3 -m venv "${@:2}" "$1"
}

pip_install() {
  "$1" -m pip install --quiet --disable-pip-version-check --no-input "${@:2}" >&2 ||
    die "pip could not install the packages; its message is above"
}

# Exports OPS_PYTHON, a Python that has the packages. Any version that is already there will do;
# missing ones go into .venv, at the versions of requirements.txt.
ensure_python_packages() {
  local python missing
  python=$(project_python)
  if [[ $python == python3 ]]; then ensure_system_packages python3; fi
  missing=$(missing_python_packages "$python" "$@") || exit 1
  if [[ -n $missing ]]; then
    if [[ $python != python3 && $python != "$root/.venv/bin/python" ]]; then
      die "OPS_PYTHON is $python, which lacks $missing; install that there, or unset OPS_PYTHON"
    fi
    ensure_environment "$root/.venv" --system-site-packages
    python=$root/.venv/bin/python
    say "Installing with pip into .venv: $missing"
    pip_install "$python" --constraint "$root/requirements.txt" $missing
  fi
  # The system's Python is left unnamed, so that a later call may still choose .venv.
  if [[ $python != python3 ]]; then export OPS_PYTHON=$python; fi
}

# What the cpu device's matrix products and FFTs use.
ensure_cpu_libraries() { ensure_system_packages g++ libopenblas0 libkissfft-dev; }

# usage: configure [CMAKE_OPTION...]
configure() {
  ensure_system_packages g++ cmake ninja-build
  ensure_python_packages Jinja2 PyYAML
  local python options=("$@")
  python=$(command -v "$(project_python)")
  # A build folder that came with a copy of the tree remembers the old path.
  if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$root/build/CMakeCache.txt"; then
    options+=(--fresh -G Ninja)
  fi
  say "Configuring build/"
  cmake -S "$root" -B "$root/build" "-DOPS_PYTHON=$python" "${options[@]}" >&2
}

# usage: build [TARGET...]
build() {
  configure
  say "Building"
  cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" \
    --target "${@:-all}" >&2
}

has_gpu() { [[ $("$root/build/bin/ops" devices) == cuda* ]]; }
