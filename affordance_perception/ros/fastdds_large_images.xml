<?xml version="1.0" encoding="UTF-8"?>
<!--
  Fast DDS's shared-memory segment is smaller than one 640x480 image, so best-effort frames get
  lost and reliable ones come late. The node and `affordance play` take this profile by themselves;
  docs/ros.md says how to give it to a camera's driver.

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
