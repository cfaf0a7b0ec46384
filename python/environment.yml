# What the Python tests and checks need. .ci/run installs it in .python/.
channels:
  - conda-forge
dependencies:
  - python=3.10
  - gymnasium=1.3
  - numpy=2
  - pytest
  - ruff
  - mypy
  - pip
  - setuptools
