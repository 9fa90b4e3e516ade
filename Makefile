PYTHON ?= python3
ROS_SOURCED := $(shell $(PYTHON) tools/ros_setup.py sourced)
INSTALLED := .venv/installed
INTERFACES := .venv/interfaces
BUILT := install/built
ROS_FILES := package.xml CMakeLists.txt \
	$(shell find affordance_perception affordance_training config launch msg scripts srv -type f -not -name '*.pyc')

.PHONY: env demo test lint clean

env: $(INTERFACES) $(BUILT)

demo: env
	tools/ros-env python -m tools.demo

test: lint
	tools/ros-env pytest

lint: env
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	env -u PYTHONPATH .venv/bin/mypy
	env -u PYTHONPATH .venv/bin/lint-imports --no-cache

clean:
	rm -rf .venv build install log

$(INSTALLED): pyproject.toml requirements.txt tools/constraints.txt tools/ros-jazzy-wheels.txt
	@$(PYTHON) tools/ros_setup.py check
	$(PYTHON) -m venv $(if $(ROS_SOURCED),--system-site-packages) .venv
	touch .venv/COLCON_IGNORE
	$(if $(ROS_SOURCED),.venv/bin/pip install --upgrade pip)
	.venv/bin/pip install -e '.[training,viewer,test,dev]' \
		$(if $(ROS_SOURCED),,-c tools/constraints.txt -r tools/ros-jazzy-wheels.txt)
	$(if $(ROS_SOURCED),,.venv/bin/python tools/ros_setup.py relocate)
	touch $@

$(INTERFACES): $(INSTALLED) tools/standard_interfaces.py
	tools/ros-env python tools/standard_interfaces.py
	touch $@

$(BUILT): $(INSTALLED) $(ROS_FILES)
	tools/ros-env colcon --log-level error build --paths . --cmake-args -DBUILD_TESTING=OFF \
		-DPython3_EXECUTABLE="$(CURDIR)/.venv/bin/python" --no-warn-unused-cli
	touch $@
