rosbag2_bagfile_information:
  compression_format: ''
  compression_mode: ''
  custom_data: null
  duration:
    nanoseconds: 1000000000
  files:
  - duration:
      nanoseconds: 1000000000
    message_count: 12
    path: bag.mcap
    starting_time:
      nanoseconds_since_epoch: 1000000000
  message_count: 12
  relative_file_paths:
  - bag.mcap
  ros_distro: rosbags
  starting_time:
    nanoseconds_since_epoch: 1000000000
  storage_identifier: mcap
  topics_with_message_count:
  - message_count: 2
    topic_metadata:
      name: /affordance/objects
      offered_qos_profiles: ''
      serialization_format: cdr
      type: affordance_perception/msg/AffordanceObjectArray
      type_description_hash: 
        RIHS01_ecf83ea09fc5e8dbb1abae0d427e4942ad354162e22305e6164f733b8894c7bb
  - message_count: 2
    topic_metadata:
      name: /affordance/labels
      offered_qos_profiles: ''
      serialization_format: cdr
      type: sensor_msgs/msg/Image
      type_description_hash: 
        RIHS01_d31d41a9a4c4bc8eae9be757b0beed306564f7526c88ea6a4588fb9582527d47
  - message_count: 2
    topic_metadata:
      name: /affordance/instances
      offered_qos_profiles: ''
      serialization_format: cdr
      type: sensor_msgs/msg/Image
      type_description_hash: 
        RIHS01_d31d41a9a4c4bc8eae9be757b0beed306564f7526c88ea6a4588fb9582527d47
  - message_count: 2
    topic_metadata:
      name: /affordance/markers
      offered_qos_profiles: ''
      serialization_format: cdr
      type: visualization_msgs/msg/MarkerArray
      type_description_hash: 
        RIHS01_86cb8800b6fb05b5eff1abd7a56f62a5641d3ae9a1c29e78e67e704f1d067dcf
  - message_count: 2
    topic_metadata:
      name: /affordance/overlay
      offered_qos_profiles: ''
      serialization_format: cdr
      type: sensor_msgs/msg/Image
      type_description_hash: 
        RIHS01_d31d41a9a4c4bc8eae9be757b0beed306564f7526c88ea6a4588fb9582527d47
  - message_count: 2
    topic_metadata:
      name: /affordance/cloud
      offered_qos_profiles: ''
      serialization_format: cdr
      type: sensor_msgs/msg/PointCloud2
      type_description_hash: 
        RIHS01_9198cabf7da3796ae6fe19c4cb3bdd3525492988c70522628af5daa124bae2b5
  version: 8
