cmake_minimum_required(VERSION 3.16)
project(affordance_perception)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(sensor_msgs REQUIRED)
find_package(std_msgs REQUIRED)
ament_package_xml()

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/AffordanceObject.msg
  msg/AffordanceObjectArray.msg
  msg/AffordancePart.msg
  msg/Grasp.msg
  msg/GraspArray.msg
  msg/Gripper.msg
  msg/ObjectGrasps.msg
  msg/Scene.msg
  msg/SceneObject.msg
  msg/SupportPlane.msg
  srv/DetectAffordances.srv
  srv/PlanGrasps.srv
  DEPENDENCIES geometry_msgs sensor_msgs std_msgs
)

# CMake refuses to export NumPy's include folder when it lies in this checkout's .venv.
if(TARGET ${PROJECT_NAME}__rosidl_generator_py)
  set_target_properties(${PROJECT_NAME}__rosidl_generator_py PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")
endif()

# rosidl owns the Python package and its __init__.py: ament_python_install_package would clash.
# File by file, since --symlink-install copies a folder that is filtered by a regular expression.
ament_get_python_install_dir(python_dir)
file(GLOB_RECURSE sources FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  ${PROJECT_NAME}/* affordance_training/*
)
list(FILTER sources EXCLUDE REGEX "/__pycache__/")
list(REMOVE_ITEM sources ${PROJECT_NAME}/__init__.py)
foreach(source IN LISTS sources)
  get_filename_component(folder "${source}" DIRECTORY)
  install(FILES "${source}" DESTINATION "${python_dir}/${folder}")
endforeach()

# environment.py finds .venv-robot by this.
file(WRITE "${PROJECT_BINARY_DIR}/checkout.txt" "${PROJECT_SOURCE_DIR}")
install(FILES "${PROJECT_BINARY_DIR}/checkout.txt" DESTINATION ${python_dir}/${PROJECT_NAME})

# The training verbs register themselves, as after a pip install.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pyproject.toml)
file(STRINGS pyproject.toml verbs REGEX "^[a-z_-]+ = .affordance_training[.]cli[.]")
string(REPLACE ";" "\n" verbs "${verbs}")
string(REPLACE "\"" "" verbs "${verbs}")
set(egg "${PROJECT_BINARY_DIR}/affordance_training.egg-info")
file(WRITE "${egg}/entry_points.txt" "[affordance_perception.verbs]\n${verbs}\n")
file(WRITE "${egg}/PKG-INFO"
  "Metadata-Version: 2.1\nName: affordance_training\nVersion: ${${PROJECT_NAME}_VERSION}\n"
)
install(DIRECTORY "${egg}" DESTINATION ${python_dir})

install(PROGRAMS scripts/affordance scripts/affordance_node DESTINATION lib/${PROJECT_NAME})
install(PROGRAMS scripts/affordance DESTINATION bin)
# In config/ the profile is a link into the package, and would be installed as a broken one.
set(profile fastdds_large_images.xml)
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME}
  PATTERN *.pyc EXCLUDE PATTERN "*${profile}" EXCLUDE
)
install(FILES ${PROJECT_NAME}/ros/${profile} DESTINATION share/${PROJECT_NAME}/config)

if(BUILD_TESTING)
  set(report "${AMENT_TEST_RESULTS_DIR}/${PROJECT_NAME}/pytest.xunit.xml")
  ament_add_test(pytest
    COMMAND "${PROJECT_SOURCE_DIR}/tools/colcon_test.py" "--junit-xml=${report}"
    RESULT_FILE "${report}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    TIMEOUT 7200
  )
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
