<?xml version="1.0" encoding="UTF-8"?>
<!--
  Fast DDS's shared-memory segment is smaller than one 640x480 image, so best-effort frames get
  lost. Set FASTRTPS_DEFAULT_PROFILES_FILE to this file for both the camera and the node.

  It adds no network transport, so it does not widen ROS_AUTOMATIC_DISCOVERY_RANGE.
-->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>large_shared_memory</transport_id>
      <type>SHM</type>
      <segment_size>67108864</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="large_images" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>large_shared_memory</transport_id>
      </userTransports>
    </rtps>
  </participant>
</profiles>
