"""The node and its messages: the only code that imports rclpy."""
