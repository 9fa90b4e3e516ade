PYTHON ?= python3
ROS_SOURCED := $(shell $(PYTHON) tools/ros_setup.py sourced)
INSTALLED := .venv/installed
BUILT := install/built
ROS_FILES := package.xml CMakeLists.txt \
	$(shell find affordance_perception config launch msg scripts srv -type f -not -name '*.pyc')

.PHONY: env demo test lint clean

env: $(BUILT)

demo: env
	tools/ros-env python -m tools.demo

test: lint
	tools/ros-env pytest

lint: env
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	env -u PYTHONPATH .venv/bin/mypy

clean:
	rm -rf .venv build install log

$(INSTALLED): pyproject.toml requirements.txt tools/constraints.txt tools/ros-jazzy-wheels.txt
	@$(PYTHON) tools/ros_setup.py check
	$(PYTHON) -m venv $(if $(ROS_SOURCED),--system-site-packages) .venv
	touch .venv/COLCON_IGNORE
	.venv/bin/pip install -e '.[training,dev]' \
		$(if $(ROS_SOURCED),,-c tools/constraints.txt -r tools/ros-jazzy-wheels.txt)
	$(if $(ROS_SOURCED),,.venv/bin/python tools/ros_setup.py relocate)
	touch $@

$(BUILT): $(INSTALLED) $(ROS_FILES)
	tools/ros-env colcon --log-level error build --paths . --cmake-args -DBUILD_TESTING=OFF \
		-DPython3_EXECUTABLE="$(CURDIR)/.venv/bin/python" --no-warn-unused-cli
	touch $@
