# Copy this file, uncomment what you need, and pass it as params_file:=PATH.
# The values are examples. `ros2 param describe` and docs/ros.md give the defaults and ranges.
# With cameras:=head,wrist, a further section such as /wrist/affordance: is for that camera alone.
/**/affordance:
  ros__parameters:
    # ROS refuses a file with no parameter at all.
    use_sim_time: false

    # The model (default, large, fast, or a folder from `affordance train`), its device and its runtime.
    # model: /opt/models/my_tools
    # device: cuda:1
    # runtime: torch

    # Leave configure and activate to a lifecycle manager.
    # autostart: false

    # Report fewer, more certain objects. Write 1.0, not 1: ROS does not turn integers into reals.
    # score_threshold: 0.9

    # Publish only these classes.
    # classes: [cup, bowl]

    # Where objects overlap, these affordances win. The rest keep the model's order.
    # priority: [cut, grasp]

    # Look only at this part of the image: x0, y0, x1, y1 in its pixels.
    # region: [320, 240, 960, 720]

    # An image that is white where this camera sees the robot itself, such as the gripper's fingers.
    # robot_mask: /opt/robot/wrist_fingers.png

    # Compute nothing until ~/detect or ~/plan_grasps is called, and how many seconds a call may wait.
    # on_demand: true
    # detect_timeout: 10.0

    # The largest difference, in seconds, between the stamps of a colour image and its depth.
    # depth_tolerance: 0.005

    # Metres per depth unit, for a camera that counts in tenths of a millimetre.
    # depth_scale: 0.0001

    # For a simulator or a time-of-flight camera whose depth is the distance along each pixel's ray.
    # radial_depth: true

    # Whether the image is raw or rectified, if its topic's name does not say.
    # rectified: rectified

    # The z-forward frame of a camera that stamps its images with an x-forward one, as Gazebo does.
    # optical_frame: camera_optical_frame

    # Part poses, the scene and grasps in the robot's frame, by /tf and /tf_static.
    # target_frame: base_link

    # A preset, sizes in metres, or both. docs/grasping.md lists them.
    # gripper: robotiq_2f_85, finger_length=0.05

    # Load a 1.5 GB image-text model, so that classes and requests may be any phrase.
    # open_vocabulary: true

    # A TF frame for each part.
    # publish_tf: true
