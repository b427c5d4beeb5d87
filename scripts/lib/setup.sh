# Shared by the scripts, which set `root` first: installs what is missing, and builds.

say() { echo "==> $*" >&2; }
die() {
  echo "error: $*" >&2
  exit 1
}

find_nvcc() {
  PATH="${CUDA_PATH:+$CUDA_PATH/bin:}${CUDA_HOME:+$CUDA_HOME/bin:}$PATH:/usr/local/cuda/bin" \
    command -v nvcc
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
