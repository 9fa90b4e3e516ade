cmake_minimum_required(VERSION 3.16)
project(affordance_perception)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(sensor_msgs REQUIRED)
find_package(std_msgs REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/AffordanceObject.msg
  msg/AffordanceObjectArray.msg
  msg/AffordancePart.msg
  srv/DetectAffordances.srv
  DEPENDENCIES geometry_msgs sensor_msgs std_msgs
)

# CMake refuses to export NumPy's include folder when it lies in this checkout's .venv.
if(TARGET ${PROJECT_NAME}__rosidl_generator_py)
  set_target_properties(${PROJECT_NAME}__rosidl_generator_py PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")
endif()

# rosidl owns the Python package and its __init__.py: ament_python_install_package would clash.
ament_get_python_install_dir(python_dir)
install(DIRECTORY ${PROJECT_NAME}/
  DESTINATION ${python_dir}/${PROJECT_NAME}
  PATTERN __pycache__ EXCLUDE
  PATTERN definitions EXCLUDE
  REGEX "/${PROJECT_NAME}/+__init__\\.py$" EXCLUDE
)
# In the sources this is a link, through which the wheel gets the definitions for reading bags.
install(DIRECTORY msg/ DESTINATION ${python_dir}/${PROJECT_NAME}/messages/definitions)
install(PROGRAMS scripts/affordance scripts/affordance_node DESTINATION lib/${PROJECT_NAME})
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
